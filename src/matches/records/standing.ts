import { sum } from '../../games/numbers.js';
import type { Placing } from '../../games/rules.js';
import type { ScoreKind } from '../../games/scoring.js';
import type { RivalryRow, StandingRow } from '../../store/schema.js';
import { NEWCOMER_RATING, type Rated, rateAgainst } from './rating.js';

/** The arithmetic of records, with no database. */

/** A season begins afresh, but for the streak. */
export function newStanding(
  key: Pick<StandingRow, 'user_id' | 'scope' | 'game' | 'is_ranked' | 'season' | 'is_removed'>,
  kind: ScoreKind,
  streak = 0,
): StandingRow {
  const isRating = kind === 'rating';
  const tally = { wins: 0, losses: 0, draws: 0, beaten: 0, faced: 0, streak };
  return {
    ...key,
    ...tally,
    mu: null,
    sigma: null,
    score: isRating ? NEWCOMER_RATING : 0,
    rated_games: 0,
    is_provisional: isRating ? 1 : 0,
  };
}

export function tallied(before: StandingRow, { place }: Placing, others: readonly Placing[]): StandingRow {
  const row = {
    ...before,
    beaten: before.beaten + others.filter((other) => other.place > place).length,
    faced: before.faced + others.length,
  };
  if (place > 1) return { ...row, losses: row.losses + 1, streak: Math.min(row.streak, 0) - 1 };
  if (others.some((other) => other.place === 1)) return { ...row, draws: row.draws + 1, streak: 0 };
  return { ...row, wins: row.wins + 1, streak: Math.max(row.streak, 0) + 1 };
}

/** A player and their standing as it was before this game. */
export interface Entry {
  readonly placing: Placing;
  readonly standing: StandingRow;
}

/** `opponents` are those whom this game counts against. */
export function scored({ placing, standing }: Entry, opponents: readonly Entry[]): Partial<StandingRow> {
  const { score, place } = placing;
  if (score.kind === 'titles') return { score: standing.score + 1 };
  if (score.kind === 'luck') return { score: standing.score + (place === 1 ? 1 : 0) - score.chance };
  if (opponents.length === 0) return {};
  return {
    ...rateAgainst(ratedOf({ placing, standing }), opponents.map(ratedOf)),
    rated_games: standing.rated_games + 1,
  };
}

export function rivalryAfter(
  known: RivalryRow | undefined,
  { placing, standing }: Entry,
  opponent: Placing,
  isRated: boolean,
): RivalryRow {
  return {
    user_id: standing.user_id,
    scope: standing.scope,
    opponent_id: opponent.player.id,
    game: standing.game,
    wins: (known?.wins ?? 0) + Number(placing.place < opponent.place),
    losses: (known?.losses ?? 0) + Number(placing.place > opponent.place),
    is_rated: isRated ? 1 : (known?.is_rated ?? 0),
  };
}

function ratedOf({ placing, standing: { mu, sigma } }: Entry): Rated {
  return { skill: mu === null || sigma === null ? undefined : { mu, sigma }, place: placing.place };
}

/** One row for each game, ranked or not: its totals over all seasons, with the score of this one. `rows` are oldest first. */
export function lifetimeStandings(
  rows: readonly StandingRow[],
  season: number,
): (StandingRow & { isCurrent: boolean })[] {
  const latest = rows.filter(
    (row) => row === rows.findLast((other) => other.game === row.game && other.is_ranked === row.is_ranked),
  );
  return latest.map((row) => {
    const all = rows.filter((other) => other.game === row.game && other.is_ranked === row.is_ranked);
    const total = (column: 'wins' | 'losses' | 'draws' | 'beaten' | 'faced'): number =>
      sum(all.map((one) => one[column]));
    return {
      ...row,
      wins: total('wins'),
      losses: total('losses'),
      draws: total('draws'),
      beaten: total('beaten'),
      faced: total('faced'),
      isCurrent: row.season === season,
    };
  });
}
