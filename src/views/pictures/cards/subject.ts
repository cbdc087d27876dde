import type { FighterId } from '../../../games/combat/roster.js';
import type { Pair, Side } from '../../../games/sides.js';
import type { NameLabel } from '../name-label.js';

export type CardSubject = DuelCard | SeriesCard | ChampionCard;

/** How a fighter's portrait is drawn. */
export type Fate = 'won' | 'beaten' | 'stone';

/** The top of a card: a portrait and a name on each side, and the verdict between them. */
export interface Heading {
  readonly fighters: Pair<FighterId>;
  readonly fates: Pair<Fate>;
  readonly names: Pair<NameLabel>;
  /** Large, then smaller. */
  readonly verdict: Pair<string>;
  readonly badge: string | undefined;
}

export interface DuelCard extends Heading {
  readonly kind: 'duel';
  readonly caption: string;
  /** Side 0's chance to win, before the first round and after each. */
  readonly chances: readonly number[];
  /** The start, as round 0, and the turning points. */
  readonly marks: readonly { readonly round: number; readonly label: string }[];
}

export interface SeriesCard extends Heading {
  readonly kind: 'series';
  /** A bout that was never fought has only its stake. */
  readonly bouts: readonly {
    readonly stake: string;
    readonly fought?: { readonly fighters: Pair<FighterId>; readonly winner: Side };
  }[];
}

export interface ChampionCard {
  readonly kind: 'champion';
  readonly name: NameLabel;
  /** Empty for one who never had to fight. */
  readonly lineUp: readonly FighterId[];
  /** Above the name, and below it. */
  readonly words: Pair<string>;
}

export interface BracketSlot {
  readonly label: NameLabel;
  readonly isOut: boolean;
  readonly points?: number | undefined;
}

/** One round is drawn as a grid, and several as a tree. A tie that is still to come has no slots. */
export interface BracketCard {
  readonly kind: 'bracket';
  readonly rounds: readonly {
    readonly name: string;
    readonly ties: readonly { readonly slots?: Pair<BracketSlot>; readonly isFeatured: boolean }[];
  }[];
}
