import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FIGHTER_IDS } from '../../../src/games/combat/roster.js';
import { pointsAfter } from '../../../src/games/combat/stakes.js';
import { oneOf, seededDice } from '../../../src/games/dice.js';
import { COMPUTER } from '../../../src/games/players.js';
import { computerPick } from '../../../src/games/series/computer.js';
import { remainingFighters, type StartedSeries, series, startSeries } from '../../../src/games/series/series.js';
import { ann, ben, TIMEOUT, taken } from '../../support/playing.js';

function afterFirstBout(): StartedSeries {
  const picked = taken(series, startSeries(ann, ben, 'instant', 'seed'), { type: 'pick', by: ann, fighter: 'vampire' });
  return taken(series, picked, { type: 'pick', by: ben, fighter: 'medusa' });
}

const field = (state: StartedSeries, fighter = remainingFighters(state.bouts, 0)[0]) =>
  ({ type: 'field', by: ann, side: 0, bout: state.bouts.length, fighter }) as const;

/** Stops as the deciding bout is being shown. */
function randomAgainstComputer(seed: string, stakes?: number[]): StartedSeries {
  const dice = seededDice(seed, 'person');
  const invited = startSeries(ann, COMPUTER, 'normal', seed);
  let state = taken(
    series,
    { ...invited, stakes: stakes ?? invited.stakes },
    { type: 'pick', by: ann, fighter: oneOf(dice, FIGHTER_IDS) },
    seed,
  );
  while (!state.ending) {
    state = taken(
      series,
      taken(series, state, TIMEOUT),
      field(state, oneOf(dice, remainingFighters(state.bouts, 0))),
      `${seed} ${state.bouts.length}`,
    );
  }
  return state;
}

test('stakes are 1 to 5, no fighter fights twice, and it ends as soon as a side has 8', () => {
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const { stakes, bouts, ending } = randomAgainstComputer(seed);
      expect(stakes.toSorted()).toEqual([1, 2, 3, 4, 5]);
      for (const side of [0, 1]) expect(new Set(bouts.map(({ fighters }) => fighters[side])).size).toBe(bouts.length);
      expect(pointsAfter(bouts, stakes)[ending?.winner ?? 0]).toBeGreaterThanOrEqual(8);
      expect(Math.max(...pointsAfter(bouts.slice(0, -1), stakes))).toBeLessThan(8);
    }),
  );
});

test('a spent fighter is refused', () => {
  const state = afterFirstBout();
  expect(series.play(state, field(state, 'vampire'), '')).toBe('fighter-spent');
});

test('when both miss twice nobody wins, and a pick in between clears a miss', () => {
  const missedOnce = taken(series, afterFirstBout(), TIMEOUT);
  const both = taken(series, missedOnce, TIMEOUT);
  expect([both.ending, series.outcome(both)]).toEqual([{ why: 'missed', winner: null }, undefined]);
  expect(taken(series, missedOnce, field(missedOnce)).misses).toEqual([0, 1]);
});

test('once the deciding dice are rolled, neither leaving nor a moderator changes the winner', () => {
  for (const seed of ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h']) {
    const decided = randomAgainstComputer(seed);
    for (const move of [{ type: 'abandon' }, { type: 'leave', by: ann }] as const)
      expect(taken(series, decided, move).ending).toEqual(decided.ending);
  }
});

test('the computer beats random picks at least 70% of the time, over all stake orders', () => {
  const orders = (left: number[]): number[][] =>
    left.length === 0
      ? [[]]
      : left.flatMap((stake) => orders(left.filter((other) => other !== stake)).map((rest) => [stake, ...rest]));
  const games = orders([1, 2, 3, 4, 5]).flatMap((stakes) =>
    Array.from({ length: 25 }, (_, game) => randomAgainstComputer(`${stakes} ${game}`, stakes)),
  );
  const share = games.filter(({ ending }) => ending?.winner === 1).length / games.length;
  expect(share).toBeGreaterThan(0.72);
});

test('the computer varies its pick in one position, and it does not depend on the player’s', () => {
  const position = { mine: FIGHTER_IDS, theirs: FIGHTER_IDS, stakes: [5, 1, 2, 3, 4] };
  expect(
    new Set(Array.from({ length: 50 }, (_, seed) => computerPick(position, seededDice(`${seed}`, '')))).size,
  ).toBeGreaterThan(1);
  const invited = startSeries(ann, COMPUTER, 'normal', 'seed');
  expect(
    new Set(
      FIGHTER_IDS.map((fighter) => taken(series, invited, { type: 'pick', by: ann, fighter }).bouts[0].fighters[1]),
    ).size,
  ).toBe(1);
});
