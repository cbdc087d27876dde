import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Daily } from '../../../src/games/daily/daily.js';
import { daily, landed, resultOf, startDaily } from '../../../src/games/daily/daily.js';
import { puzzleFor, puzzleNumber, shotAt, solutionOf } from '../../../src/games/daily/puzzle.js';
import { DAY_MS, HOUR_MS } from '../../../src/games/days.js';
import { upTo } from '../../support/cast.js';
import { ann, TIMEOUT, taken } from '../../support/playing.js';
import { FIRST_DAY } from '../../support/puzzles.js';

const DAY = FIRST_DAY + 59;
const NOON = DAY * DAY_MS + 12 * HOUR_MS;
const begun = (streak = 0) => startDaily(ann, DAY, puzzleFor(DAY), streak);
const fired = (state: Daily, angle: number, now = NOON) =>
  taken(daily, state, { type: 'fire', shot: state.hits.length, angle }, '', now);
const played = (state: Daily, angles: number[]) =>
  angles.reduce((before, angle) => taken(daily, fired(before, angle), TIMEOUT), state);

test('a day’s puzzle has targets on both sides, and can be done in three', () => {
  for (const day of upTo(40).map((number) => FIRST_DAY + number)) {
    const puzzle = puzzleFor(day);
    const swings = puzzle.winds.slice(1).map((wind, shot) => Math.abs(wind - puzzle.winds[shot]));
    expect([1, 2]).toContain(puzzle.seat);
    expect(Math.min(...swings)).toBeGreaterThanOrEqual(4);
    expect(resultOf(played({ ...begun(), puzzle }, solutionOf(puzzle, 3)))).toMatchObject({ targetsLeft: 0 });
  }
  expect(
    solutionOf({ ...puzzleFor(DAY), pumpkins: [100, 300, 500, 700].map((x) => ({ x, out: false })) }, 2),
  ).toBeUndefined();
});

test('a day has one puzzle, with three targets and a new wind for each of ten shots', () => {
  const { pumpkins, winds } = puzzleFor(DAY);
  expect(puzzleFor(DAY)).toEqual(puzzleFor(DAY));
  expect([puzzleNumber(FIRST_DAY), puzzleNumber(DAY), pumpkins.length, winds.length]).toEqual([1, 60, 4, 10]);
  expect(winds.filter((wind, shot) => wind === winds[shot - 1])).toEqual([]);
  expect(fired(played(begun(), [90]), 90).lastShot.landing.flight.wind).toBe(winds[1]);
});

test('any run of shots ends within ten, with a square for each, and only a cleared field adds to the streak', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 60, max: 120 }), { minLength: 10, maxLength: 10 }), (angles) => {
      const end = played(begun(4), angles);
      const { shots, targetsLeft, streak } = resultOf(end);
      expect([shots, streak, daily.stage(end), end.puzzle.pumpkins[end.puzzle.seat].out]).toEqual([
        end.hits.length,
        targetsLeft === 0 ? 5 : 0,
        'over',
        false,
      ]);
      expect(targetsLeft === 0 ? end.hits.at(-1) : shots === 10).toBe(true);
      expect(end.hits.filter(Boolean).length).toBeLessThanOrEqual(3 - targetsLeft);
    }),
  );
});

test('the result stands from the moment that the last shot is fired, and is shown once it has landed', () => {
  const angles = solutionOf(puzzleFor(DAY), 3);
  const flying = fired(played(begun(), angles.slice(0, -1)), angles.at(-1));
  expect([resultOf(flying), daily.stage(flying), daily.clock(flying)?.ms > 2000]).toEqual([
    { shots: angles.length, targetsLeft: 0, streak: 1 },
    'playing',
    true,
  ]);
  expect(taken(daily, flying, { type: 'abandon' })).toEqual(taken(daily, flying, TIMEOUT));
  expect([resultOf(begun()), daily.clock(begun())]).toEqual([undefined, undefined]);
});

test('a second Fire, or one from an old message, takes no shot', () => {
  const flying = fired(begun(), 90);
  for (const state of [flying, taken(daily, flying, TIMEOUT)])
    expect(taken(daily, state, { type: 'fire', shot: 0 }, '', NOON)).toEqual(state);
});

test('the gun stops at the ground on either side, and Fire uses its angle', () => {
  const aimed = (degrees: number) => taken(daily, begun(), { type: 'aim', degrees }, '', NOON);
  expect([aimed(500).angle, aimed(-500).angle, aimed(4).angle - begun().angle]).toEqual([180, 0, 4]);
  expect(taken(daily, aimed(4), { type: 'fire', shot: 0 }, '', NOON).lastShot.landing.flight.angle).toBe(
    aimed(4).angle,
  );
});

test('a try closes at 01:00 UTC on the next day, and cannot be left', () => {
  const closing = NOON + 13 * HOUR_MS;
  expect([fired(begun(), 90, closing - 1).phase, fired(begun(), 90, closing).phase]).toEqual(['flying', 'expired']);
  expect([daily.leaving(begun(), ann), daily.play(begun(), { type: 'leave', by: ann }, '', NOON)]).toEqual([
    undefined,
    'not-a-player',
  ]);
});

test('a try holds nothing, opens with the gun towards the middle, takes no aim in flight, and keeps its craters', () => {
  const start = begun();
  expect([daily.stage(start), daily.holds(start), daily.players(start)]).toEqual(['playing', [], [ann]]);
  expect([1, 2].map((seat) => startDaily(ann, DAY, { ...start.puzzle, seat }, 0).angle)).toEqual([75, 105]);
  const miss = upTo(179).find((angle) => shotAt(start.puzzle, angle).landing.struck === 'ground');
  const flying = fired(start, miss);
  expect(taken(daily, flying, { type: 'aim', degrees: 4 }, '', NOON)).toEqual(flying);
  expect(landed(flying).puzzle.ground).not.toEqual(start.puzzle.ground);
  expect(daily.clock(fired(landed(flying), 90)).id).not.toBe(daily.clock(flying).id);
});
