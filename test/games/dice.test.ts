import fc from 'fast-check';
import { expect, test } from 'vitest';
import { between, oneOf, seededDice, shuffled } from '../../src/games/dice.js';
import { makeSeed, parseSeed } from '../../src/games/seed.js';
import { scripted } from '../support/dice.js';

// Stored fights are replayed from their seeds, so these are the rolls of format 1.
test.for([
  ['fight', [5, 4, 4, 19, 15, 9, 15, 6], 77],
  ['stakes', [9, 18, 7, 19, 12, 10, 17, 18], 110],
] as const)('a seed rolls for “%s” as it always has', ([purpose, faces, total]) => {
  expect(seededDice('pumpkin', purpose).roll(8, 20)).toEqual({ faces, total });
});

test('a range includes both its ends, and nothing beyond', () => {
  const dice = seededDice('seed', 'range');
  expect(new Set(Array.from({ length: 100 }, () => between(dice, -2, 2)))).toEqual(new Set([-2, -1, 0, 1, 2]));
});

test('each face of the die chooses another item', () => {
  expect([1, 2, 3].map((face) => oneOf(scripted(face), ['a', 'b', 'c']))).toEqual(['a', 'b', 'c']);
});

test('a shuffle gives every order for exactly one run of rolls, and leaves its list alone', () => {
  const letters = ['a', 'b', 'c'];
  const orders = [1, 2, 3].flatMap((first) => [1, 2].map((second) => shuffled(scripted(first, second, 1), letters)));
  expect(orders.map((order) => order.join(''))).toEqual(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']);
  expect(letters).toEqual(['a', 'b', 'c']);
});

test('a new seed is ten letters that cannot be misread, and can be typed back in capitals', () => {
  fc.assert(
    fc.property(fc.string(), (source) => {
      const seed = makeSeed(seededDice(source, 'seed'));
      expect(seed).toMatch(/^[2-9a-hjkmnp-z]{10}$/);
      expect(parseSeed(seed.toUpperCase())).toBe(seed);
    }),
  );
});

test.for([
  ['Pumpkin', 'pumpkin'],
  ['  pumpkin \t pie  crust ', 'pumpkin pie crust'],
  ['"pumpkin"', 'pumpkin'],
  ['` pumpkin `', 'pumpkin'],
  ['“Jack’s” ‘pie’', 'jacks pie'],
  [' "" ', undefined],
  ['', undefined],
] as const)('case, spacing and quotes do not change a seed: %j is %j', ([typed, seed]) => {
  expect(parseSeed(typed)).toBe(seed);
});
