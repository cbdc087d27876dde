import { between, seededDice } from '../../src/games/dice.js';
import { COMPUTER } from '../../src/games/players.js';
import { AVATARS } from '../../src/games/smash/field.js';
import { openSmashLobby } from '../../src/games/smash/lobby.js';
import { gunner, playTurn, type StartedSmash, startSmash } from '../../src/games/smash/turns.js';
import { ann, TIMEOUT } from './playing.js';

export function battleOf(seed: string, people: number, computers = 0): StartedSmash {
  const entrants = AVATARS.slice(0, people + computers).map((avatar, seat) => ({
    avatar,
    player: seat < people ? { id: `${seat + 1}`, name: `Player ${seat + 1}` } : COMPUTER,
  }));
  return startSmash({ ...openSmashLobby(ann, 0), entrants }, seed);
}

/** Every state of a game in which each person fires at the angle given, or else at random. */
export function* statesOf(start: StartedSmash, aim?: (battle: StartedSmash) => number): Generator<StartedSmash> {
  const dice = seededDice(start.seed, 'people');
  for (let battle = start; battle.phase !== 'finished'; ) {
    const { player } = gunner(battle);
    const isPersonsShot = battle.phase === 'aiming' && !player.isComputer;
    const angle = isPersonsShot ? (aim?.(battle) ?? between(dice, 0, 180)) : 0;
    battle = playTurn(
      battle,
      isPersonsShot ? { type: 'fire', by: player, turn: battle.turn, angle } : TIMEOUT,
    ) as StartedSmash;
    yield battle;
  }
}

export function endOf(start: StartedSmash, aim?: (battle: StartedSmash) => number): StartedSmash {
  return [...statesOf(start, aim)].at(-1) as StartedSmash;
}
