import type { CommonMove, Rules } from '../../src/games/rules.js';
import { translatorFor } from '../../src/text/translator.js';

export const ann = { id: '1', name: 'Ann' };
export const ben = { id: '2', name: 'Ben' };
export const TIMEOUT = { type: 'timeout' } as const;
export const english = translatorFor('en');

/** A move that must be taken. The state goes through JSON and its shape, as it does in the store. */
export function taken<State extends object, Move>(
  rules: Rules<State, Move>,
  state: State,
  move: Move | CommonMove,
  seed = 'seed',
  now = 0,
) {
  const next = rules.play(state, move, seed, now);
  if (typeof next === 'string') throw new Error(`${JSON.stringify(move)} was refused: ${next}`);
  return rules.shape.parse(JSON.parse(JSON.stringify(next)));
}
