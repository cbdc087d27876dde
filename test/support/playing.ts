import type { CommonMove, Game } from '../../src/games/game.js';

export const ann = { id: '1', name: 'Ann' };
export const ben = { id: '2', name: 'Ben' };
export const TIMEOUT = { type: 'timeout' } as const;

/** A move that must be taken. The state goes through JSON, as it does in the store. */
export function taken<State extends object, Move>(
  game: Game<State, Move>,
  state: State,
  move: Move | CommonMove,
  seed = 'seed',
) {
  const next = game.play(state, move, seed);
  if (typeof next === 'string') throw new Error(`${JSON.stringify(move)} was refused: ${next}`);
  return JSON.parse(JSON.stringify(next));
}
