import { expect, test } from 'vitest';
import { Character, pool } from '../../../src/games/combat/character.js';
import { fight } from '../../../src/games/combat/fight.js';
import { oddsBetween, PAIRINGS } from '../../../src/games/combat/odds.js';
import { makeFighter } from '../../../src/games/combat/roster.js';
import { type Dice, seededDice } from '../../../src/games/dice.js';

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
  const played = Array.from({ length: fights }, () => {
    // Keeping every strike of every fight would cost more in collecting garbage than the fights do.
    const { first, winner, rounds } = fight(make(), dice);
    return { first, winner, rounds: rounds.length };
  });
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
  expect(played.reduce((all, { rounds }) => all + rounds, 0) / fights / exact.rounds).toBeCloseTo(1, 1);
}

test.for(PAIRINGS)('played fights of %s against %s agree with the exact odds', ([left, right]) => {
  expectToAgree(() => [makeFighter(left), makeFighter(right)], 1500);
});

test.for(['vampire', 'medusa', 'baba-yaga'] as const)('a seventh class gets right odds against %s', (id) => {
  expectToAgree(() => [new Berserker(), makeFighter(id)], 8000);
});
