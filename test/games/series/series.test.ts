import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FIGHTER_IDS } from '../../../src/games/combat/roster.js';
import { pointsAfter } from '../../../src/games/combat/stakes.js';
import { COMPUTER } from '../../../src/games/players.js';
import { remainingFighters, series, startSeries } from '../../../src/games/series/series.js';
import { cy, pick } from '../../support/moves.js';
import { ann, ben, TIMEOUT, taken } from '../../support/playing.js';
import { field, randomAgainstComputer, showing, wonBy } from '../../support/series.js';

test('stakes are 1 to 5, no fighter fights twice, and it ends as soon as a side has 8', () => {
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const state = randomAgainstComputer(seed);
      const { stakes, bouts, ending } = state;
      expect(series.shape.parse(JSON.parse(JSON.stringify(state)))).toEqual(state);
      expect(stakes.toSorted()).toEqual([1, 2, 3, 4, 5]);
      for (const side of [0, 1]) expect(new Set(bouts.map(({ fighters }) => fighters[side])).size).toBe(bouts.length);
      expect(pointsAfter(bouts, stakes)[ending?.winner ?? 0]).toBeGreaterThanOrEqual(8);
      expect(Math.max(...pointsAfter(bouts.slice(0, -1), stakes))).toBeLessThan(8);
    }),
  );
});

test('any stake may come first', () => {
  const firsts = Array.from({ length: 40 }, (_, seed) => startSeries(ann, ben, 'normal', `${seed}`).stakes[0]);
  expect(new Set(firsts)).toEqual(new Set([1, 2, 3, 4, 5]));
});

test.for([
  [[0, 0], [9, 0], 0],
  [[1, 0, 1], [4, 8], 1],
  [[0, 1, 1, 0], [7, 7], undefined],
  [[0, 1, 1, 0, 1], [7, 8], 1],
] as const)('for stakes of 5 down to 1, bouts won by %j make it %j, and the winner %s', ([winners, points, winner]) => {
  const state = wonBy(...winners);
  expect([pointsAfter(state.bouts, state.stakes), state.ending?.winner]).toEqual([points, winner]);
  expect(series.stage(state)).toBe(winner === undefined ? 'playing' : 'over');
});

describe('picking', () => {
  const state = wonBy(0);

  test('a pick may be changed until both are in, and then they fight', () => {
    const changed = taken(series, taken(series, state, field(state, 1, 'medusa')), field(state, 1, 'baba-yaga'));
    expect(changed).toMatchObject({ phase: 'picking', picks: [null, 'baba-yaga'] });
    const fought = taken(series, changed, field(state, 0, 'blue-men'));
    expect(fought).toMatchObject({ phase: 'fighting', picks: [null, null] });
    expect(fought.bouts[1]).toMatchObject({ fighters: ['blue-men', 'baba-yaga'], random: [] });
  });

  test('a fighter is spent only for the side that fielded it', () => {
    const { bouts } = showing([['medusa', 'vampire', 0]]);
    expect(remainingFighters(bouts, 0)).toEqual(FIGHTER_IDS.filter((id) => id !== 'medusa'));
    expect(remainingFighters(bouts, 1)).toEqual(FIGHTER_IDS.filter((id) => id !== 'vampire'));
  });

  test.for([
    ['a spent fighter', { fighter: 'vampire' }, 'fighter-spent'],
    ['a pick from the opponent’s menu', { side: 1 }, 'not-your-menu'],
    ['a pick for an earlier bout', { bout: 0 }, 'stale'],
    ['a bystander’s pick', { by: cy }, 'not-a-player'],
  ] as const)('%s is refused', ([, fault, reason]) => {
    expect(series.play(state, { ...field(state, 0), ...fault }, '', 0)).toBe(reason);
  });

  test('nobody picks while a bout is being shown, or after the last', () => {
    const [shown, over] = [showing([['medusa', 'vampire', 0]]), wonBy(0, 0)];
    expect([shown, over].map((one) => series.play(one, field(one, 0), '', 0))).toEqual(['stale', 'over']);
  });

  test('each bout has 60 seconds for its picks, which the first pick does not restart', () => {
    expect(series.clock(state)).toMatchObject({ ms: 60_000, isTurn: true });
    expect(series.clock(taken(series, state, field(state, 0)))).toEqual(series.clock(state));
    expect(series.clock(wonBy(0, 1))?.id).not.toBe(series.clock(state)?.id);
  });

  test('the next pick follows as soon as a bout has been shown', () => {
    const first = showing([['medusa', 'vampire', 0]]);
    const picking = taken(series, first, TIMEOUT);
    const second = taken(series, picking, TIMEOUT);
    expect([first, second].map((one) => series.clock(one)?.ms)).toEqual([0, 0]);
    expect(new Set([first, picking, second].map((one) => series.clock(one)?.id)).size).toBe(3);
  });

  test('at the instant pace no time is taken to show a bout', () => {
    const instant = taken(series, startSeries(ann, COMPUTER, 'instant', 'seed'), pick(ann, 'medusa'));
    expect([instant.phase, instant.bouts.length]).toEqual(['picking', 1]);
  });
});

describe('missing a pick', () => {
  const first = { ...wonBy(0), stakes: [1, 2, 3, 4, 5], pace: 'instant' } as const;
  const missedBy = (state: typeof first, side: 0 | 1, seed?: string) =>
    taken(series, taken(series, state, field(state, side === 0 ? 1 : 0)), TIMEOUT, seed);

  test('gives any fighter that is left, marked as random, and keeps the opponent’s pick', () => {
    const bouts = Array.from({ length: 40 }, (_, seed) => missedBy(first, 1, `${seed}`).bouts[1]);
    expect(new Set(bouts.map(({ fighters }) => fighters[1]))).toEqual(new Set(remainingFighters(first.bouts, 1)));
    expect(bouts).toMatchObject(Array(40).fill({ fighters: ['barbarian', expect.any(String)], random: [1] }));
  });

  test('is not a mirror match when both miss', () => {
    const bouts = Array.from({ length: 10 }, (_, seed) => taken(series, first, TIMEOUT, `${seed}`).bouts[1]);
    expect(bouts.some(({ fighters }) => fighters[0] !== fighters[1])).toBe(true);
  });

  test.for([
    [0, 1],
    [1, 0],
  ] as const)('twice in a row forfeits for side %i, and the opponent’s secret pick is dropped', ([side, winner]) => {
    expect(missedBy(missedBy(first, side), side)).toMatchObject({
      phase: 'finished',
      picks: [null, null],
      ending: { why: 'missed', winner },
    });
  });

  test('twice with a pick in between does not', () => {
    expect(missedBy(missedBy(missedBy(first, 0), 1), 0).bouts).toHaveLength(4);
  });

  test('is forgotten after a bout for which both picked', () => {
    const missed = missedBy(first, 0);
    expect(taken(series, taken(series, missed, field(missed, 0)), field(missed, 1)).misses).toEqual([0, 0]);
  });

  test('twice by both leaves no winner', () => {
    const both = taken(series, taken(series, first, TIMEOUT), TIMEOUT);
    expect([both.ending, series.outcome(both)]).toEqual([{ why: 'missed', winner: null }, undefined]);
  });

  test('never happens to the computer', () => {
    const missed = taken(series, { ...first, players: [ann, COMPUTER] }, TIMEOUT);
    expect(missed.bouts[1].random).toEqual([0]);
    expect(taken(series, missed, TIMEOUT).ending).toEqual({ why: 'missed', winner: 1 });
  });
});

test('a person is in one series at a time in a channel, and the computer in any number', () => {
  const alone = { ...wonBy(0), players: [ann, COMPUTER] } as const;
  expect(series.players(wonBy(0))).toEqual([ann, ben]);
  expect(series.holds(wonBy(0)).slice(1)).toEqual([
    { name: 'series 1', limit: 1 },
    { name: 'series 2', limit: 1 },
  ]);
  expect(series.holds(alone).slice(1)).toEqual([{ name: 'series 1', limit: 1 }]);
});

test('a series that is over has no clock, holds nothing and cannot be left', () => {
  const over = wonBy(0, 0);
  expect([series.clock(over), series.holds(over), series.leaving(over, ann)]).toEqual([undefined, [], undefined]);
});
