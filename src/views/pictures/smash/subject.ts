import type { Pair } from '../../../games/sides.js';
import type { Flight } from '../../../games/smash/ballistics.js';
import type { Avatar } from '../../../games/smash/field.js';
import type { Ground, Point } from '../../../games/smash/ground.js';
import type { Shot } from '../../../games/smash/shots.js';
import type { NameLabel } from '../name-label.js';

/** A `plain` pumpkin is nobody's. */
export type Costume = Avatar | 'plain';

/** A pumpkin as it is drawn. It has only the parts that it is given. */
export interface Figure {
  readonly x: number;
  readonly costume: Costume;
  readonly isPie: boolean;
  /** The angle of its gun. */
  readonly angle?: number;
  readonly plate?: { readonly name: NameLabel; readonly health: number };
  readonly isCrowned?: boolean;
  /** Each shows the angle. `turn` is for the only one who aims, and the others for when everyone does. */
  readonly mark?: 'turn' | 'aiming' | 'locked' | undefined;
  /** Where an earlier shot of its own came down. */
  readonly cross?: Point | undefined;
}

/** A field at one moment. A seat is an index of its figures. */
export interface Scene {
  readonly ground: Ground;
  readonly figures: readonly Figure[];
  readonly trails: readonly { readonly seat: number; readonly flight: Flight }[];
  /** Drawn in place of plates: whether each shot so far was a hit, and how many there are in all. */
  readonly tally?: { readonly hits: readonly boolean[]; readonly shots: number } | undefined;
  readonly wind?: { readonly arrows: number; readonly words: string } | undefined;
}

export type SmashSubject =
  | { readonly kind: 'intro'; readonly title: Pair<string>; readonly isMoving: boolean }
  | LobbySubject
  | { readonly kind: 'field'; readonly scene: Scene }
  | VolleySubject
  | EndingSubject;

/** One shell or several, fired together. The trails of `after` are theirs. */
export interface VolleySubject {
  readonly kind: 'shot';
  readonly before: Scene;
  readonly volley: readonly Shot[];
  readonly after: Scene;
}

export interface LobbySubject {
  readonly kind: 'lobby';
  /** For each avatar: who wears it, or else its own name. */
  readonly tiles: readonly { readonly label: NameLabel; readonly isTaken: boolean }[];
}

export interface EndingSubject {
  readonly kind: 'ending';
  readonly scene: Scene;
  /** The winner's seat. */
  readonly winner: number | null;
  /** What stands in place of a winner's name, and the line below it. */
  readonly words: Pair<string>;
}
