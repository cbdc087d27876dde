import { sum } from '../numbers.js';
import { bySide, type Pair, SIDES, type Side } from '../sides.js';
import { type Bout, replay } from './fight.js';

/** The series and the tournament both play five bouts for these, to 8 points. */
export const STAKES = [1, 2, 3, 4, 5] as const;
export const POINTS_TO_WIN = 8;

export function pointsAfter(bouts: readonly Bout[], stakes: readonly number[]): Pair<number> {
  return pointsOf(
    bouts.map((bout) => replay(bout).winner),
    stakes,
  );
}

/** `winners` has a side for each bout so far. */
export function pointsOf(winners: readonly Side[], stakes: readonly number[] = STAKES): Pair<number> {
  return bySide((side) => sum(stakes.filter((_, bout) => winners[bout] === side)));
}

export function winnerOnPoints(points: Pair<number>): Side | undefined {
  return SIDES.find((side) => points[side] >= POINTS_TO_WIN);
}
