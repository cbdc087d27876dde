import { randomInt } from 'node:crypto';
import type { Dice } from '../games/dice.js';
import { sum } from '../games/numbers.js';
import { makeSeed } from '../games/seed.js';

/** For whatever no seed needs to repeat. Nobody can predict these. */
const secureDice: Dice = {
  roll(count: number, sides: number) {
    const faces = Array.from({ length: count }, () => randomInt(1, sides + 1));
    return { faces, total: sum(faces) };
  },
};

export function freshSeed(): string {
  return makeSeed(secureDice);
}
