import { expect, test } from 'vitest';
import { nextScoreUp, roundedScore, scoringShape } from '../../src/games/scoring.js';

test.for([
  ['rating', 1137.49, 1137, 1137.5],
  ['rating', 1137.5, 1138, 1138.5],
  ['luck', 0.8531, 0.85, 0.855],
  ['luck', -0.147, -0.15, -0.145],
  ['titles', 2, 2, 2.5],
] as const)('a %s score of %d reads as %d, and reads higher from %d', ([kind, score, reading, higher]) => {
  expect(roundedScore(kind, score)).toBe(reading);
  expect(nextScoreUp(kind, score)).toBeCloseTo(higher, 9);
});

test('a little bad luck reads as zero, with no minus sign', () => {
  expect(roundedScore('luck', -0.001)).toBe(0);
});

test('what a result did to the scores is read back as it was stored', () => {
  const stored = [
    { before: 1000, after: 1137.5, place: 1, isProvisional: true },
    { before: 1000, after: 1000, place: null, isProvisional: false, why: 'daily-limit' },
    { before: 1000, after: 1000, place: 2, isProvisional: false, why: 'early-forfeit' },
    null,
  ];
  expect(scoringShape.parse(stored)).toEqual(stored);
});
