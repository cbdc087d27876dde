import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Character, pool } from '../../../src/games/combat/character.js';
import { replay } from '../../../src/games/combat/fight.js';
import { liveChance, oddsBetween, oddsOf, PAIRINGS, solveInSlices } from '../../../src/games/combat/odds.js';
import { FIGHTER_IDS, makeFighter } from '../../../src/games/combat/roster.js';

const REFERENCE = [
  [0.5, 0.7477, 0.0057, 0.853, 0.1707, 0.4069],
  [0.2523, 0.5, 0.0001, 0.6722, 0.0369, 0.209],
  [0.9943, 0.9999, 0.5, 0.9499, 0.9979, 0.9995],
  [0.147, 0.3278, 0.0501, 0.5, 0.0365, 0.2065],
  [0.8293, 0.9631, 0.0021, 0.9635, 0.5, 0.6265],
  [0.5931, 0.791, 0.0005, 0.7935, 0.3735, 0.5],
].flat();

test('the exact odds match the reference table', () => {
  expect(PAIRINGS.map((pairing) => Number(oddsOf(pairing).chance.toFixed(4)))).toEqual(REFERENCE);
  expect([
    oddsOf(['blue-men', 'medusa']).rounds.toFixed(1),
    oddsOf(['harry-potter', 'harry-potter']).rounds.toFixed(1),
  ]).toEqual(['2.3', '20.3']);
});

test('a seed repeats its fight, whose live chance is certain only at the end', () => {
  const id = fc.constantFrom(...FIGHTER_IDS);
  fc.assert(
    fc.property(fc.tuple(id, id), fc.string(), (fighters, seed) => {
      const { rounds, first, winner } = replay({ fighters, seed });
      expect(replay({ fighters, seed }).rounds).toEqual(rounds);
      const chances = rounds.map(({ after }) => liveChance(after, first, winner));
      expect([chances.pop(), chances.every((chance) => chance > 0 && chance < 1)]).toEqual([1, true]);
    }),
  );
});

/** Not in the game. It dies of any wound, and its one die wounds on every face but 1. */
class Skittle extends Character {
  constructor(sides: number) {
    super({ attack: pool(1, sides), defense: pool(1, 1), armor: 0, strength: 1 });
  }
}
class Coin extends Skittle {
  constructor() {
    super(2);
  }
}
class Pyramid extends Skittle {
  constructor() {
    super(4);
  }
}

// They hit 1/2 and 3/4 of the time, so 7/8 of rounds end the fight. The coin has 4/8 if it is first, and 1/8 if not.
test('the odds of a fight that could go on for ever are the sums of its geometric series', () => {
  expect(oddsBetween(new Coin(), new Pyramid())).toEqual({
    strikingFirst: expect.closeTo(4 / 7, 12),
    strikingSecond: expect.closeTo(1 / 7, 12),
    chance: expect.closeTo(5 / 14, 12),
    rounds: expect.closeTo(8 / 7, 12),
  });
});

test.for([
  [0, 0, 4 / 7],
  [0, 1, 3 / 7],
  [1, 0, 1 / 7],
  [1, 1, 6 / 7],
] as const)('the live chance knows who strikes first: if side %i does, side %i has %d', ([first, side, chance]) => {
  expect(liveChance([new Coin(), new Pyramid()], first, side)).toBeCloseTo(chance, 12);
});

test('the dead have no chance, and the living always have some, however hopeless', () => {
  const { rounds, first, winner } = replay({ fighters: ['vampire', 'medusa'], seed: 'seed' });
  expect(liveChance(rounds[rounds.length - 1].after, first, winner === 0 ? 1 : 0)).toBe(0);
  const hopeless = [new Coin(), makeFighter('blue-men')] as const;
  expect(liveChance(hopeless, 0, 0)).toBeGreaterThan(0);
  expect(liveChance(hopeless, 0, 1)).toBeLessThan(1);
});

test('solving in slices reaches every pairing, in several steps for each', () => {
  const slices = [...solveInSlices()];
  expect(slices).toEqual(expect.arrayContaining(PAIRINGS.map(oddsOf)));
  expect(slices.length).toBeGreaterThan(3 * PAIRINGS.length);
});
