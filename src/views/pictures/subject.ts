import type { Pair } from '../../games/sides.js';
import type { Field, Shot } from '../../games/smash/field.js';
import type { BracketCard, CardSubject } from './cards/subject.js';
import type { NameLabel } from './name-label.js';

/** Rasterised ahead of time. */
export type StoredSubject = { readonly kind: 'roster' };

/** What a picture shows. It brings all its words with it, in the reader's language. */
export type DrawnSubject = OddsSubject | CardSubject | BracketCard | SmashSubject;

export type SmashSubject =
  | { readonly kind: 'intro'; readonly title: Pair<string>; readonly isMoving: boolean }
  | LobbySubject
  | {
      readonly kind: 'field';
      readonly field: Field;
      readonly names: readonly NameLabel[];
      readonly aiming: number | null;
    }
  | { readonly kind: 'shot'; readonly before: Field; readonly names: readonly NameLabel[]; readonly shot: Shot }
  | EndingSubject;

export interface OddsSubject {
  readonly kind: 'odds';
  readonly heading: string;
  readonly names: readonly string[];
  readonly cells: readonly (readonly { readonly chance: number; readonly text: string }[])[];
}

export interface LobbySubject {
  readonly kind: 'lobby';
  /** For each avatar: who wears it, or else its own name. */
  readonly tiles: readonly { readonly label: NameLabel; readonly isTaken: boolean }[];
}

export interface EndingSubject {
  readonly kind: 'ending';
  readonly field: Field;
  readonly names: readonly NameLabel[];
  /** The winner's seat. */
  readonly winner: number | null;
  /** What stands in place of a winner's name, and the line below it. */
  readonly words: Pair<string>;
}

export type Subject = StoredSubject | DrawnSubject;

export function isDrawn(subject: Subject): subject is DrawnSubject {
  return subject.kind !== 'roster';
}
