import { between, oneOf, seededDice } from '../../src/games/dice.js';
import { COMPUTER } from '../../src/games/players.js';
import { AVATARS, standing } from '../../src/games/smash/field.js';
import { FIELD_SIZE } from '../../src/games/smash/ground.js';
import { openSmashLobby } from '../../src/games/smash/lobby.js';
import { playTurn } from '../../src/games/smash/moves.js';
import type { Options } from '../../src/games/smash/options.js';
import { healthiest } from '../../src/games/smash/places.js';
import { awaited, type StartedSmash, startSmash } from '../../src/games/smash/turns.js';
import { ModelledPlayer } from './modelled-player.js';
import { ann, TIMEOUT } from './playing.js';

export const STORM = { mode: 'storm' } as const;

type Aim = (battle: StartedSmash, seat: number) => number;

export function battleOf(seed: string, people: number, computers = 0, options: Partial<Options> = {}): StartedSmash {
  const entrants = AVATARS.slice(0, people + computers).map((avatar, seat) => ({
    avatar,
    player: seat < people ? { id: `${seat + 1}`, name: `Player ${seat + 1}` } : COMPUTER,
  }));
  return startSmash({ ...openSmashLobby(ann, 0), ...options, entrants }, seed);
}

/** In still air. The leftmost is first, and each player's id is their seat. */
export function onFlatGround(xs: number[], options: Partial<Options> = {}): StartedSmash {
  const battle = battleOf('flat', xs.length, 0, options);
  const pumpkins = battle.pumpkins.map((pumpkin, seat) => ({
    ...pumpkin,
    x: xs[seat],
    player: { id: `${seat}`, name: `Seat ${seat}` },
  }));
  return { ...battle, seat: 0, firstSeat: 0, wind: 0, ground: Array(FIELD_SIZE.width).fill(100), pumpkins };
}

export function withHealth(battle: StartedSmash, ...healths: number[]): StartedSmash {
  return { ...battle, pumpkins: battle.pumpkins.map((pumpkin, seat) => ({ ...pumpkin, health: healths[seat] })) };
}

/** Every state of a game in which each person fires at the angle given, or else at random. */
export function* statesOf(start: StartedSmash, aim?: Aim): Generator<StartedSmash> {
  const dice = seededDice(start.seed, 'people');
  for (let battle = start; battle.phase !== 'finished'; ) {
    const [next] = awaited(battle);
    const angle = next && (aim?.(battle, battle.pumpkins.indexOf(next)) ?? between(dice, 0, 180));
    const move = next ? ({ type: 'fire', by: next.player, turn: battle.turn, angle } as const) : TIMEOUT;
    battle = playTurn(battle, move) as StartedSmash;
    yield battle;
  }
}

export function endOf(start: StartedSmash, aim?: Aim): StartedSmash {
  return [...statesOf(start, aim)].at(-1) as StartedSmash;
}

/** Every state of a game of modelled players. Each picks the healthiest opponent, and keeps to it until it is out. */
export function modelledGame(start: StartedSmash, skillOf: (playerId: string) => number): StartedSmash[] {
  const dice = seededDice(start.seed, 'modelled');
  const aimers = start.pumpkins.map(({ player }) => new ModelledPlayer(skillOf(player.id), dice));
  const targets: number[] = [];
  const aim: Aim = (battle, seat) => {
    const { pumpkins } = battle;
    if (pumpkins[targets[seat]]?.out !== null) {
      const others = standing(pumpkins).filter((other) => other !== pumpkins[seat]);

      targets[seat] = pumpkins.indexOf(oneOf(dice, healthiest(others)));
    }
    return aimers[seat].aim(battle, seat, targets[seat]);
  };
  const states = [];
  for (const state of statesOf(start, aim)) {
    for (const shot of state.phase === 'flying' ? state.volley : []) aimers[shot.seat].learn(state, shot);
    states.push(state);
  }
  return states;
}
