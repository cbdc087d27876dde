import { expect, test } from 'vitest';
import { series } from '../../../src/games/series/series.js';
import { cy } from '../../support/moves.js';
import { ann, ben, TIMEOUT, taken } from '../../support/playing.js';
import { showing, wonBy } from '../../support/series.js';

const rated = (isEarlyForfeit: boolean) => ({ kind: 'rating', isEarlyForfeit });

test('there is no result while the series is open, and leaving would forfeit it', () => {
  const state = wonBy(0);
  expect(series.outcome(state)).toBeUndefined();
  expect([ann, ben, cy].map((player) => series.leaving(state, player))).toEqual(['forfeit', 'forfeit', undefined]);
  expect(series.play(state, { type: 'leave', by: cy }, '', 0)).toBe('not-a-player');
});

test('a win on points is rated for both, even in two bouts, and lists the fighters that each fielded', () => {
  const state = showing([
    ['medusa', 'vampire', 1],
    ['barbarian', 'blue-men', 1],
  ]);
  expect(series.outcome(state)).toEqual([
    { player: ann, place: 2, fighters: ['medusa', 'barbarian'], score: rated(false) },
    { player: ben, place: 1, fighters: ['vampire', 'blue-men'], score: rated(false) },
  ]);
});

test.for([
  [[0], true],
  [[0, 1], true],
  [[0, 1, 1], false],
  [[0, 1, 1, 0], false],
] as const)('a leaver loses, and it is early only before the third bout: after %j, %s', ([winners, isEarly]) => {
  const left = taken(series, wonBy(...winners), { type: 'leave', by: ann });
  expect(left).toMatchObject({ phase: 'finished', ending: { why: 'left', winner: 1 } });
  expect(series.outcome(left)).toMatchObject([
    { place: 2, score: rated(isEarly) },
    { place: 1, score: rated(false) },
  ]);
});

test('a forfeit by missed picks is early too, before the third bout', () => {
  const missed = taken(series, { ...wonBy(0, 1), misses: [0, 1] }, TIMEOUT);
  expect(series.outcome(missed)).toMatchObject([
    { place: 1, score: rated(false) },
    { place: 2, score: rated(true) },
  ]);
});

test('a forfeit that was stored without its cause still has its winner', () => {
  const stored = { ...wonBy(0), phase: 'finished', ending: { why: 'forfeit', winner: 1 } };
  expect(series.outcome(series.shape.parse(stored))).toMatchObject([{ place: 2 }, { place: 1 }]);
});

test.for([
  ['abandoned', { type: 'abandon' }],
  ['stopped', { type: 'abandon', isVoid: true }],
] as const)('a series that is %s has no winner', ([why, move]) => {
  const state = taken(series, wonBy(0), move);
  expect([series.stage(state), state.ending, series.outcome(state)]).toEqual([
    'over',
    { why, winner: null },
    undefined,
  ]);
});

test.for([
  ['the end of the bout', TIMEOUT],
  ['the winner leaving', { type: 'leave', by: ann }],
  ['being cut short', { type: 'abandon' }],
  ['a moderator', { type: 'abandon', isVoid: true }],
] as const)('once the deciding dice are rolled, %s does not change the winner', ([, move]) => {
  const decided = showing([
    ['vampire', 'medusa', 0],
    ['medusa', 'vampire', 0],
  ]);
  expect([series.stage(decided), series.leaving(decided, ann)]).toEqual(['playing', 'skip']);
  expect(taken(series, decided, move)).toMatchObject({ phase: 'finished', ending: { why: 'points', winner: 0 } });
});

const ONE_IN_FOUR = ['barbarian', 'vampire', 0] as const;
const ONE_IN_27 = ['medusa', 'harry-potter', 0] as const;
const LOST_LONG_SHOT = ['vampire', 'blue-men', 1] as const;

test.for([
  ['first', [ONE_IN_27, LOST_LONG_SHOT, ONE_IN_FOUR]],
  ['last', [ONE_IN_FOUR, LOST_LONG_SHOT, ONE_IN_27]],
] as const)('a player’s upset is the rarest bout that they won, when it came %s', ([, bouts]) => {
  expect(series.outcome(showing(bouts))?.map(({ upset }) => upset)).toEqual([
    { fighter: 'medusa', opponent: 'harry-potter', chance: expect.closeTo(0.0365, 4) },
    undefined,
  ]);
});

test('the loser of a series keeps an upset too', () => {
  const state = showing([
    ['blue-men', 'vampire', 0],
    ['vampire', 'barbarian', 1],
    ['baba-yaga', 'medusa', 0],
  ]);
  expect(series.outcome(state)?.[1]).toMatchObject({ place: 2, upset: { fighter: 'barbarian', opponent: 'vampire' } });
});
