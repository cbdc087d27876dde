import * as z from 'zod/mini';
import type { Stored } from './shapes.js';

/** What a leaderboard sorts by: a rating, wins above what the exact odds expect, or tournaments won. */
export type ScoreKind = 'rating' | 'luck' | 'titles';

export const SCORE_DECIMALS: Record<ScoreKind, number> = { rating: 0, luck: 2, titles: 0 };

/** People whose scores read the same share a place. */
export function roundedScore(kind: ScoreKind, score: number): number {
  const steps = 10 ** SCORE_DECIMALS[kind];
  return Math.round(score * steps) / steps + 0;
}

/** The least score that reads higher than this one. */
export function nextScoreUp(kind: ScoreKind, score: number): number {
  return roundedScore(kind, score) + 0.5 / 10 ** SCORE_DECIMALS[kind];
}

const changeShape = z.object({
  before: z.number(),
  after: z.number(),
  /** On the board. Null for someone who has been taken off it. */
  place: z.nullable(z.int()),
  isProvisional: z.boolean(),
  /** Why the score did not move. */
  why: z.optional(z.enum(['daily-limit', 'early-forfeit'])),
});
export type ScoreChange = Stored<typeof changeShape>;

/** What a result did to each score, in the order of the outcome. Null for the computer and the forgotten. */
export const scoringShape = z.array(z.nullable(changeShape));
export type Scoring = Stored<typeof scoringShape>;
