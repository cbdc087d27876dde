import type { BracketCard, CardSubject } from './cards/subject.js';
import type { SmashSubject } from './smash/subject.js';

/** Rasterised ahead of time. */
export type StoredSubject = { readonly kind: 'roster' };

/** What a picture shows. It brings all its words with it, in the reader's language. */
export type DrawnSubject = OddsSubject | CardSubject | BracketCard | SmashSubject;

export interface OddsSubject {
  readonly kind: 'odds';
  readonly heading: string;
  readonly names: readonly string[];
  readonly cells: readonly (readonly { readonly chance: number; readonly text: string }[])[];
}

export type Subject = StoredSubject | DrawnSubject;

export function isDrawn(subject: Subject): subject is DrawnSubject {
  return subject.kind !== 'roster';
}
