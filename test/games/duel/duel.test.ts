import { describe, expect, test } from 'vitest';
import { FIGHTER_IDS, type FighterId } from '../../../src/games/combat/roster.js';
import { DEFAULT_STYLE, type Pace } from '../../../src/games/combat/style.js';
import { duel, mayMoveOn, scoreAfter, startChallenge, startExhibition } from '../../../src/games/duel/duel.js';
import { COMPUTER } from '../../../src/games/players.js';
import { series, startSeries } from '../../../src/games/series/series.js';
import type { Pair, Side } from '../../../src/games/sides.js';
import { cy, pick } from '../../support/moves.js';
import { ann, ben, TIMEOUT, taken } from '../../support/playing.js';
import { seedWhere } from '../../support/seeds.js';

const exhibition = (pace: Pace = 'normal') =>
  startExhibition(ann, { fighters: ['vampire', 'medusa'], seed: 'seed' }, { pace, rounds: 'all' });

function challenge([left, right]: [FighterId, FighterId], winner: Side, score?: Pair<number>, pace: Pace = 'normal') {
  const seed = seedWhere([left, right], (fight) => fight.winner === winner);
  const invited = startChallenge(ann, ben, { pace, rounds: 'latest' }, score);
  return taken(duel, taken(duel, invited, pick(ann, left)), pick(ben, right), seed);
}

describe('a fight on show', () => {
  test.for([
    ['slow', 'playing'],
    ['normal', 'playing'],
    ['instant', 'over'],
  ] as const)('at the %s pace, a duel begins as %s', ([pace, stage]) => {
    const duels = [exhibition(pace), challenge(['vampire', 'medusa'], 0, [0, 0], pace)];
    expect(duels.map(duel.stage)).toEqual([stage, stage]);
  });

  test('is followed by its result as soon as its rounds have been shown', () => {
    expect(duel.clock(exhibition())?.ms).toBe(0);
  });

  test.for([
    ['its last round', TIMEOUT],
    ['a skip', { type: 'skip', by: ben }],
    ['leaving', { type: 'leave', by: ann }],
    ['a moderator', { type: 'abandon', isVoid: true }],
  ] as const)('is ended by %s, with the result that it had from the start', ([, move]) => {
    const fighting = challenge(['vampire', 'medusa'], 0);
    const ended = taken(duel, fighting, move);
    expect([duel.stage(ended), duel.outcome(ended)]).toEqual(['over', duel.outcome(fighting)]);
  });

  test('can be skipped by its players only', () => {
    const state = challenge(['vampire', 'medusa'], 0);
    expect([ann, ben, cy].map((player) => duel.leaving(state, player))).toEqual(['skip', 'skip', undefined]);
    expect(duel.play(state, { type: 'skip', by: cy }, '', 0)).toBe('not-a-player');
  });

  test('once over has no clock, holds nothing and takes no move', () => {
    const over = taken(duel, exhibition(), TIMEOUT);
    expect([duel.clock(over), duel.holds(over), duel.leaving(over, ann)]).toEqual([undefined, [], undefined]);
    expect(duel.play(over, { type: 'skip', by: ann }, '', 0)).toBe('over');
  });
});

test('a channel has room for one exhibition, and apart from it for five challenges or series', () => {
  const [alone, shared] = [exhibition(), challenge(['vampire', 'medusa'], 0)].flatMap(duel.holds);
  expect([alone, shared]).toEqual([
    { name: 'duel', limit: 1 },
    { name: 'two players', limit: 5 },
  ]);
  const begun = taken(series, startSeries(ann, COMPUTER, 'normal', 'seed'), pick(ann, 'medusa'));
  expect(series.holds(begun)).toContainEqual(shared);
});

test('an exhibition keeps no record', () => {
  expect(duel.outcome(exhibition('instant'))).toBeUndefined();
});

test('a challenge is scored by luck, against each side’s exact chance', () => {
  expect(duel.outcome(challenge(['vampire', 'medusa'], 0))).toEqual([
    { player: ann, place: 1, fighters: ['vampire'], score: { kind: 'luck', chance: expect.closeTo(0.853, 4) } },
    { player: ben, place: 2, fighters: ['medusa'], score: { kind: 'luck', chance: expect.closeTo(0.147, 4) } },
  ]);
});

test.for([
  ['medusa', 'barbarian', 0.3278],
  ['medusa', 'vampire', 0.147],
  ['baba-yaga', 'harry-potter', undefined],
  ['vampire', 'vampire', undefined],
] as const)('a win is an upset below 35 in 100: %s beats %s, upset %s', ([fighter, opponent, chance]) => {
  expect(duel.outcome(challenge([opponent, fighter], 1))?.map(({ upset }) => upset)).toEqual([
    undefined,
    chance && { fighter, opponent, chance: expect.closeTo(chance, 4) },
  ]);
});

test.for([
  [undefined, 0, [1, 0]],
  [undefined, 1, [0, 1]],
  [[2, 5], 0, [3, 5]],
  [[2, 5], 1, [2, 6]],
] as const)('a run of challenges at %j, won by side %i, goes to %j', ([before, winner, after]) => {
  expect(scoreAfter(challenge(['vampire', 'medusa'], winner, before))).toEqual(after);
});

test('anyone may ask for the next fight after an exhibition, and only its players after a challenge', () => {
  const played = challenge(['vampire', 'medusa'], 0);
  expect([mayMoveOn(exhibition(), cy), mayMoveOn(played, ben), mayMoveOn(played, cy)]).toEqual([true, true, false]);
});

test('the computer may pick any fighter, and does not see the player’s', () => {
  const invited = startChallenge(ann, COMPUTER, DEFAULT_STYLE);
  const answersTo = (fighter: FighterId) =>
    Array.from({ length: 40 }, (_, seed) => taken(duel, invited, pick(ann, fighter), `${seed}`).bout.fighters[1]);
  expect(new Set(answersTo('medusa'))).toEqual(new Set(FIGHTER_IDS));
  expect(answersTo('blue-men')).toEqual(answersTo('medusa'));
});
