import { nextScoreUp, roundedScore, type ScoreKind } from '../../games/scoring.js';
import { selectPlace } from '../../store/leaderboard.js';
import type { Database, StandingRow } from '../../store/schema.js';

/** Numbers a run of a board's rows that begins at `offset`. Those whose scores read the same share a place. */
export async function withPlaces<Row extends StandingRow>(
  db: Database,
  kind: ScoreKind,
  rows: readonly Row[],
  offset: number,
): Promise<(Row & { place: number })[]> {
  const [top] = rows;
  const topPlace = top && offset > 0 ? await selectPlace(db, top, nextScoreUp(kind, top.score)) : 1;
  return rows.map((row) => {
    const firstEqual = rows.findIndex(
      (other) =>
        other.is_provisional === row.is_provisional &&
        roundedScore(kind, other.score) === roundedScore(kind, row.score),
    );
    return { ...row, place: firstEqual === 0 ? topPlace : offset + firstEqual + 1 };
  });
}
