import type { GameKind, Refusal } from '../games/game.js';
import type { MatchRow } from '../store/schema.js';

export interface Place {
  /** Null in a direct message. */
  readonly guildId: string | null;
  readonly channelId: string;
}

export interface Match<State extends object = object> {
  readonly id: string;
  readonly kind: GameKind;
  readonly place: Place;
  readonly state: State;
  readonly version: number;
  /** Where the match is being shown, in a form that only its display reads. */
  readonly screen: string;
}

/** Why a move or a start changed nothing. `duplicate` means that another process has taken this very click. */
export type Denial =
  | { readonly reason: Refusal; readonly match: Match }
  | { readonly reason: 'channel-held'; readonly holder: Match; readonly match?: Match | undefined }
  | { readonly reason: 'duplicate' | 'not-stored' | 'at-capacity' };

/** `unreachable` can pass, with the next click. `gone` cannot. */
export type Delivery = 'shown' | 'unreachable' | 'gone';

/** `Cause` is whatever the display needs to answer the click behind a change. Matches only pass it along. */
export interface Display<Cause> {
  /** Settles once this state, or a later one, has been shown in full. `isNew` unless it is being shown again. */
  show(match: Match, isNew: boolean, cause?: Cause): Promise<Delivery>;
  release(matchId: string): void;
}

/** Records and settings belong to a server, or to one direct-message channel. */
export function scopeOf({ guildId, channelId }: Place): string {
  return guildId ?? channelId;
}

export function parseMatch(row: MatchRow): Match {
  return {
    id: row.id,
    kind: row.kind as GameKind,
    place: { guildId: row.guild_id, channelId: row.channel_id },
    state: JSON.parse(row.state),
    version: row.version,
    screen: row.screen,
  };
}
