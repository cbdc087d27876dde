import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { itemAt } from './lists.js';

export interface Roll {
  readonly faces: readonly number[];
  readonly total: number;
}

/** The only source of chance. Rules branch on a roll's total, never on its faces, so that odds can be solved. */
export interface Dice {
  roll(count: number, sides: number): Roll;
}

/** Hashing the seed keeps similar seeds unrelated. Each `purpose` is an independent stream of the same seed. */
export function seededDice(seed: string, purpose: string): Dice {
  const digest = new DataView(sha256(utf8ToBytes(`${purpose}:${seed}`)).buffer);
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.getInt32(offset)));
  return {
    roll(count: number, sides: number): Roll {
      const faces: number[] = [];
      let total = 0;
      while (faces.length < count) {
        const face = uniformInt(generator, 1, sides);
        faces.push(face);
        total += face;
      }
      return { faces, total };
    },
  };
}

/** Both ends included. */
export function between(dice: Dice, least: number, most: number): number {
  return least - 1 + dice.roll(1, most - least + 1).total;
}

export function oneOf<Item>(dice: Dice, items: readonly Item[]): Item {
  return itemAt(items, between(dice, 0, items.length - 1));
}

export function shuffled<Item>(dice: Dice, items: readonly Item[]): Item[] {
  const rest = [...items];
  return items.flatMap(() => rest.splice(between(dice, 0, rest.length - 1), 1));
}
