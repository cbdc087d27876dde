import { type Dice, oneOf } from './dice.js';

export const MAX_SEED_LENGTH = 64;

/** No letter here can be mistaken for another when a seed is copied by eye. */
const SEED_LETTERS = [...'23456789abcdefghjkmnpqrstuvwxyz'];
const SEED_LENGTH = 10;

export function makeSeed(dice: Dice): string {
  return Array.from({ length: SEED_LENGTH }, () => oneOf(dice, SEED_LETTERS)).join('');
}

/** Case, spacing and quotes do not change a seed. Undefined if nothing else was typed. */
export function parseSeed(typed: string): string | undefined {
  const words = typed.replace(/["'`“”‘’]/g, '').trim();
  return words.replace(/\s+/g, ' ').toLowerCase() || undefined;
}
