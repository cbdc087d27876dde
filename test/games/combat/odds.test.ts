import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Character, pool } from '../../../src/games/combat/character.js';
import { fight, replay } from '../../../src/games/combat/fight.js';
import { liveChance, oddsBetween, oddsOf, PAIRINGS } from '../../../src/games/combat/odds.js';
import { FIGHTER_IDS, makeFighter } from '../../../src/games/combat/roster.js';
import { type Dice, seededDice } from '../../../src/games/dice.js';

const REFERENCE = [
  [0.5, 0.7477, 0.0057, 0.853, 0.1707, 0.4069],
  [0.2523, 0.5, 0.0001, 0.6722, 0.0369, 0.209],
  [0.9943, 0.9999, 0.5, 0.9499, 0.9979, 0.9995],
  [0.147, 0.3278, 0.0501, 0.5, 0.0365, 0.2065],
  [0.8293, 0.9631, 0.0021, 0.9635, 0.5, 0.6265],
  [0.5931, 0.791, 0.0005, 0.7935, 0.3735, 0.5],
].flat();

/** Not in the game. Each attack that fails to hurt makes the next one roll another die, up to four. */
class Berserker extends Character {
  rage = 1;
  constructor() {
    super({ attack: pool(1, 4), defense: pool(1, 8), armor: 1, strength: 14 });
  }
  override attack(dice: Dice) {
    const roll = dice.roll(this.rage, 4);
    this.rage = Math.min(4, this.rage + 1);
    return { roll, isGlare: false };
  }
  override afterAttack({ damage }: { damage: number }) {
    if (damage > 0) this.rage = 1;
    return undefined;
  }
}

function expectToAgree(make: () => [Character, Character], fights: number) {
  const dice = seededDice('agreement', 'test');
  const played = Array.from({ length: fights }, () => fight(make(), dice));
  const exact = oddsBetween(...make());
  const expectShare = (sample: typeof played, chance: number) => {
    const wins = sample.filter(({ winner }) => winner === 0).length;
    expect(Math.abs(wins - sample.length * chance)).toBeLessThan(
      1 + 4 * Math.sqrt(sample.length * chance * (1 - chance)),
    );
  };
  expectShare(played, exact.chance);
  expectShare(
    played.filter(({ first }) => first === 0),
    exact.strikingFirst,
  );
  expectShare(
    played.filter(({ first }) => first === 1),
    exact.strikingSecond,
  );
  expect(played.reduce((all, { rounds }) => all + rounds.length, 0) / fights / exact.rounds).toBeCloseTo(1, 1);
}

test('the exact odds match the reference table', () => {
  expect(PAIRINGS.map((pairing) => Number(oddsOf(pairing).chance.toFixed(4)))).toEqual(REFERENCE);
  expect([
    oddsOf(['blue-men', 'medusa']).rounds.toFixed(1),
    oddsOf(['harry-potter', 'harry-potter']).rounds.toFixed(1),
  ]).toEqual(['2.3', '20.3']);
});

test.for(PAIRINGS)('played fights of %s against %s agree with them', ([left, right]) => {
  expectToAgree(() => [makeFighter(left), makeFighter(right)], 1500);
});

test.for(['vampire', 'medusa', 'baba-yaga'] as const)('a seventh class gets right odds against %s', (id) => {
  expectToAgree(() => [new Berserker(), makeFighter(id)], 8000);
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
