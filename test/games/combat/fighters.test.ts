import { describe, expect, test } from 'vitest';
import type { Character } from '../../../src/games/combat/character.js';
import { fight } from '../../../src/games/combat/fight.js';
import { FIGHTER_IDS, type FighterId, makeFighter } from '../../../src/games/combat/roster.js';
import { scripted } from '../../support/dice.js';

const CHARMED = 1;
const NOT_CHARMED = 2;
const LEFT_FIRST = 1;

const blow = (total: number) => ({ roll: { faces: [total], total }, isGlare: false });
const glare = () => makeFighter('medusa').attack(scripted(6, 6));

function weakened(id: FighterId, strength: number): Character {
  return Object.assign(makeFighter(id), { currentStrength: strength });
}

test.for([
  ['vampire', '1d12 1d6 1 18'],
  ['barbarian', '2d6 2d6 0 12'],
  ['blue-men', '2d10 3d6 3 12'],
  ['medusa', '2d6 1d6 3 8'],
  ['harry-potter', '2d6 2d6 0 10'],
  ['baba-yaga', '2d6 1d10 3 12'],
] as const)('%s has the stats %s', ([id, stats]) => {
  const { attack, defense, armor, strength } = makeFighter(id).stats;
  expect(`${attack.count}d${attack.sides} ${defense.count}d${defense.sides} ${armor} ${strength}`).toBe(stats);
});

describe('damage', () => {
  test('is attack less defense less armor, and comes off strength', () => {
    expect(makeFighter('medusa').defend(blow(11), scripted(2))).toMatchObject({
      damage: 6,
      strengthBefore: 8,
      strengthAfter: 2,
      abilities: [],
    });
  });

  test('is never below 0', () => {
    expect(makeFighter('medusa').defend(blow(2), scripted(6))).toMatchObject({
      damage: 0,
      strengthAfter: 8,
      sum: { margin: -7 },
    });
  });

  test.for([
    [13, 1, false],
    [14, 0, true],
    [15, -1, true],
  ] as const)('a blow of %i leaves strength %i; dead: %s', ([total, strength, isDead]) => {
    const barbarian = makeFighter('barbarian');
    barbarian.defend(blow(total), scripted(1, 1));
    expect([barbarian.strength, barbarian.isDead]).toEqual([strength, isDead]);
  });
});

describe('Charm', () => {
  test('cancels an attack on one side of a coin, with no defense roll', () => {
    expect(makeFighter('vampire').defend(blow(20), scripted(CHARMED))).toMatchObject({
      damage: 0,
      sum: undefined,
      abilities: ['charm'],
    });
    expect(makeFighter('vampire').defend(blow(16), scripted(NOT_CHARMED, 6))).toMatchObject({
      damage: 9,
      strengthAfter: 9,
      abilities: [],
    });
  });

  test('cancels a Glare, which otherwise kills a Vampire', () => {
    expect(makeFighter('vampire').defend(glare(), scripted(CHARMED))).toMatchObject({
      strengthAfter: 18,
      abilities: ['charm'],
    });
    expect(makeFighter('vampire').defend(glare(), scripted(NOT_CHARMED))).toMatchObject({
      strengthAfter: 0,
      abilities: ['glare'],
    });
  });
});

describe('Glare', () => {
  test('is Medusa’s 12 and nobody else’s, and not her 11', () => {
    const twelves = FIGHTER_IDS.filter(
      (id) => makeFighter(id).attack(id === 'vampire' ? scripted(12) : scripted(6, 6)).isGlare,
    );
    expect([twelves, makeFighter('medusa').attack(scripted(6, 5)).isGlare]).toEqual([['medusa'], false]);
  });

  test.for(['barbarian', 'blue-men', 'medusa', 'baba-yaga'] as const)('kills %s whatever the dice and armor', (id) => {
    expect(weakened(id, 7).defend(glare(), scripted())).toMatchObject({
      damage: 7,
      strengthAfter: 0,
      abilities: ['glare'],
    });
  });

  test('takes Harry’s lives one at a time', () => {
    const harry = makeFighter('harry-potter');
    expect(harry.defend(glare(), scripted())).toMatchObject({ strengthAfter: 20, abilities: ['glare', 'hogwarts'] });
    expect(harry.defend(glare(), scripted())).toMatchObject({ strengthAfter: 0, abilities: ['glare'] });
  });
});

test.for([
  [12, 3],
  [9, 3],
  [8, 2],
  [5, 2],
  [4, 1],
  [1, 1],
])('Mob: at strength %i the Blue Men roll %i dice', ([strength, count]) => {
  const { sum, abilities } = weakened('blue-men', strength).defend(blow(20), scripted(6, 6, 6));
  expect([sum?.roll.faces.length, abilities]).toEqual([count, count < 3 ? ['mob'] : []]);
});

test('Hogwarts: Harry is back once, with exactly 20 however hard he was hit', () => {
  const harry = makeFighter('harry-potter');
  expect(harry.defend(blow(11), scripted(1, 1))).toMatchObject({ strengthAfter: 1, abilities: [] });
  expect(harry.defend(blow(20), scripted(1, 1))).toMatchObject({
    strengthLeft: -17,
    strengthAfter: 20,
    abilities: ['hogwarts'],
  });
  harry.defend(blow(22), scripted(1, 1));
  expect(harry.isDead).toBe(true);
});

describe('Soul', () => {
  test.for([
    [0, 12],
    [2, 12],
    [3, 13],
    [5, 13],
    [10, 15],
  ])('%i damage leaves Baba Yaga at %i', ([damage, strength]) => {
    const baba = makeFighter('baba-yaga');
    const reward = baba.afterAttack({ damage });
    expect([baba.strength, reward?.ability]).toEqual([strength, strength > 12 ? 'soul' : undefined]);
  });

  test('counts damage past the last point, on the blow that revives Harry too', () => {
    const dice = scripted(LEFT_FIRST, 6, 6, 1, 1, 1, 1, 1, 6, 6, 1, 1, 1, 1, 1, 6, 6, 1, 1);
    const { rounds } = fight([makeFighter('baba-yaga'), weakened('harry-potter', 1)], dice);
    expect(rounds[0].strikes[0]).toMatchObject({
      defense: { damage: 10, abilities: ['hogwarts'] },
      reward: { gain: 3, strengthAfter: 15 },
    });
  });

  test('gains nothing from a charmed attack', () => {
    const baba = makeFighter('baba-yaga');
    expect(baba.afterAttack(makeFighter('vampire').defend(blow(12), scripted(CHARMED)))).toBeUndefined();
  });
});

test.for([
  [1, 0],
  [2, 1],
])('a coin flip of %i lets side %i strike first, and the dead do not strike back', ([flip, side]) => {
  const dice = scripted(flip, 1, 1, 6, 1, 1, 6, 6, 6);
  const { first, winner, rounds } = fight([makeFighter('medusa'), makeFighter('medusa')], dice);
  expect([first, winner, dice.left]).toEqual([side, side, []]);
  expect(rounds.map(({ strikes }) => strikes.map(({ attacker }) => attacker))).toEqual([[side, 1 - side], [side]]);
});
