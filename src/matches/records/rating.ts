import { ordinal, rate, rating } from 'openskill';
import { itemAt } from '../../games/lists.js';

export interface Skill {
  readonly mu: number;
  readonly sigma: number;
}

export interface Rated {
  /** Undefined before a first rated game. */
  readonly skill: Skill | undefined;
  readonly place: number;
}

export const NEWCOMER_RATING = 1000;
const POINTS_PER_ORDINAL = 40;

/** A player's skill and rating after finishing among these opponents. */
export function rateAgainst(player: Rated, opponents: readonly Rated[]): Skill & { score: number } {
  const field = [player, ...opponents];
  const teams = field.map(({ skill }) => [rating(skill)]);
  const { mu, sigma } = itemAt(itemAt(rate(teams, { rank: field.map(({ place }) => place) }), 0), 0);
  return { mu, sigma, score: NEWCOMER_RATING + POINTS_PER_ORDINAL * ordinal({ mu, sigma }) };
}
