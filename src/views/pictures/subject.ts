import type { FighterId } from '../../games/duel/roster.js';
import type { Board, Entrant, Pumpkin, Shot } from '../../games/smash/board.js';

/** Rasterised ahead of time, so that a duel never needs the canvas. */
export type StoredSubject = { readonly kind: 'portrait'; readonly fighter: FighterId } | { readonly kind: 'roster' };

export type DrawnSubject =
  | { readonly kind: 'odds'; readonly chances: readonly (readonly number[])[] }
  | { readonly kind: 'intro'; readonly isMoving: boolean }
  | { readonly kind: 'lobby'; readonly entrants: readonly Entrant[] }
  | { readonly kind: 'board'; readonly board: Board; readonly aiming: number | null }
  | { readonly kind: 'shot'; readonly before: Board; readonly shot: Shot }
  | { readonly kind: 'ending'; readonly board: Board; readonly winners: readonly Pumpkin[] };

export type Subject = StoredSubject | DrawnSubject;

export function isDrawn(subject: Subject): subject is DrawnSubject {
  return subject.kind !== 'portrait' && subject.kind !== 'roster';
}
