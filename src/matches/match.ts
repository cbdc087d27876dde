import type { GameKind, Refusal } from '../games/game.js';
import type { MatchRow } from '../store/schema.js';

export interface Place {
  /** Null in a direct message. */
  readonly guildId: string | null;
  readonly channelId: string;
  /** The channel that holds this thread. Null outside threads. */
  readonly parentId: string | null;
}

export interface Match<State extends object = object> {
  readonly id: string;
  readonly kind: GameKind;
  readonly place: Place;
  readonly state: State;
  readonly version: number;
  /** Where the match is being shown, in a form that only its display reads. */
  readonly screen: string;
  /** The match that its players went on to. */
  readonly sequelId: string | null;
  /** Whether a player has taken the buttons off its ending. */
  readonly isExited: boolean;
}

/** A match that begins has no `before`. */
export interface Change<State extends object = object> {
  readonly before?: Match<State>;
  readonly after: Match<State>;
}

/** Why a move or a start changed nothing. `duplicate` means that another process has taken this very click. */
export type Denial =
  | { readonly reason: Refusal; readonly match: Match }
  | { readonly reason: 'held'; readonly holders: readonly Match[]; readonly match?: Match | undefined }
  | { readonly reason: 'duplicate' | 'not-stored' | 'at-capacity' };

export function isDenial(result: Change | Denial): result is Denial {
  return 'reason' in result;
}

/** Records and settings belong to a server, or to one direct-message channel. */
export function scopeOf({ guildId, channelId }: Place): string {
  return guildId ?? channelId;
}

export function parseMatch(row: MatchRow): Match {
  return {
    id: row.id,
    kind: row.kind as GameKind,
    place: { guildId: row.guild_id, channelId: row.channel_id, parentId: row.parent_id },
    state: JSON.parse(row.state),
    version: row.version,
    screen: row.screen,
    sequelId: row.sequel_id,
    isExited: row.is_exited === 1,
  };
}
