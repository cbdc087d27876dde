import type { Rules } from '../games/rules.js';
import type { Scoring } from '../games/scoring.js';

export interface Channel {
  readonly id: string;
  /** Null in a direct message. */
  readonly guildId: string | null;
  /** The channel that holds this thread. Null outside threads. */
  readonly parentId: string | null;
  /** In a server that the bot is not in, the shard that hears of it. Discord's formula holds only for the others. */
  readonly shardId: number | null;
}

/** Enough to tell which shard a channel's clicks arrive on. */
export type Address = Pick<Channel, 'guildId' | 'shardId'>;

/** One game being played, or played, in a channel. */
export interface Match<State extends object = object> {
  readonly id: string;
  readonly kind: string;
  readonly channel: Channel;
  readonly state: State;
  readonly version: number;
  /** The messages that show it, as JSON that only its display reads. */
  readonly messages: string;
  readonly language: string;
  /** Seen only by its one player. */
  readonly isPrivate: boolean;
  /** The match that its players went on to. */
  readonly sequelId: string | null;
  /** Whether a player has taken the buttons off its ending. */
  readonly isExited: boolean;
  /** What its result did to each player's score, once it has one. */
  readonly scoring: Scoring | null;
}

/** A match that begins has no `before`. */
export interface Change<State extends object = object> {
  readonly before?: Match<State>;
  readonly after: Match<State>;
}

/** Why a move or a start changed nothing. */
export type Refusal =
  /** The rules, or the command, gave this reason. */
  | { readonly kind: 'judged'; readonly reason: string; readonly match: Match }
  | { readonly kind: 'held'; readonly holders: readonly Match[]; readonly match?: Match | undefined }
  /** `duplicate` means that another process has taken this very click. */
  | { readonly kind: 'duplicate' | 'not-stored' | 'at-capacity'; readonly match?: undefined };

export function isRefusal(result: Change | Refusal): result is Refusal {
  return 'kind' in result;
}

/** Records and settings belong to a server, or to one direct-message channel. */
export function scopeOf({ guildId, id }: Channel): string {
  return guildId ?? id;
}

/** The repository has checked each state against the rules of its kind. */
export function isOfKind<State extends object, Move>(
  match: Match | undefined,
  rules: Rules<State, Move>,
): match is Match<State> {
  return match?.kind === rules.kind;
}
