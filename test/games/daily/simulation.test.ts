import { expect, test } from 'vitest';
import { daily, landed, resultOf, startDaily } from '../../../src/games/daily/daily.js';
import { puzzleFor, solutionOf } from '../../../src/games/daily/puzzle.js';
import { upTo } from '../../support/cast.js';
import { ann } from '../../support/playing.js';
import { FIRST_DAY, isClearedByUsualPlayer } from '../../support/puzzles.js';

test('ten years of days can each be done in three shots, and the usual player clears 70 to 90% of them', () => {
  const days = upTo(3653).map((number) => FIRST_DAY + number - 1);
  const puzzles = days.map(puzzleFor);
  const endings = puzzles.map((puzzle, index) =>
    solutionOf(puzzle, 3).reduce(
      (state, angle) => landed(daily.play(state, { type: 'fire', shot: state.hits.length, angle }, '', 0)),
      startDaily(ann, days[index], puzzle, 0),
    ),
  );
  expect(endings.filter((state) => resultOf(state)?.targetsLeft !== 0 || state.hits.length > 3)).toEqual([]);
  const cleared = puzzles.filter((puzzle, index) => isClearedByUsualPlayer(puzzle, `${index}`)).length / days.length;
  expect(cleared).toSatisfy((share) => share > 0.7 && share < 0.9);
  expect(new Set(puzzles.map(({ ground, pumpkins }) => JSON.stringify([ground[0], pumpkins]))).size).toBe(days.length);
});
