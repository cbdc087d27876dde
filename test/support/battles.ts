import { between, seededDice } from '../../src/games/dice.js';
import { COMPUTER } from '../../src/games/game.js';
import { type Battle, gunner, playBattle, startBattle } from '../../src/games/smash/battle.js';
import { AVATARS } from '../../src/games/smash/board.js';
import { openLobby } from '../../src/games/smash/lobby.js';
import { ann, TIMEOUT } from './playing.js';

export function battleOf(seed: string, people: number, computers = 0): Battle {
  const entrants = AVATARS.slice(0, people + computers).map((avatar, seat) => ({
    avatar,
    player: seat < people ? { id: `${seat + 1}`, name: `Player ${seat + 1}` } : COMPUTER,
  }));
  return startBattle({ ...openLobby(ann), entrants }, seed);
}

/** Every state of a game in which each person fires at the angle given, or else at random. */
export function* statesOf(start: Battle, aim?: (battle: Battle) => number): Generator<Battle> {
  const dice = seededDice(start.seed, 'people');
  for (let battle = start; battle.phase !== 'finished'; ) {
    const { player } = gunner(battle);
    const isPersonsShot = battle.phase === 'aiming' && !player.isComputer;
    const angle = isPersonsShot ? (aim?.(battle) ?? between(dice, 0, 180)) : 0;
    battle = playBattle(
      battle,
      isPersonsShot ? { type: 'fire', by: player, turn: battle.turn, angle } : TIMEOUT,
    ) as Battle;
    yield battle;
  }
}

export function endOf(start: Battle, aim?: (battle: Battle) => number): Battle {
  return [...statesOf(start, aim)].at(-1) as Battle;
}
