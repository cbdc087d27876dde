import { RESTJSONErrorCodes as Code, DiscordAPIError, RateLimitError } from 'discord.js';

export type CallErrorKind =
  /** A 5xx, a timeout or a dropped connection. */
  | 'network'
  | 'rate-limited'
  /** The message, its channel or the token. On a young token this can pass. */
  | 'not-found'
  /** The thread is archived or locked, or the bot has no access. Each can be lifted. */
  | 'closed'
  | 'expired'
  | 'already-answered'
  /** Where the app is only a user's own, an interaction has five. */
  | 'out-of-follow-ups'
  /** Discord will not take what was sent. */
  | 'refused';

const KINDS = new Map<number | string, CallErrorKind>([
  [Code.UnknownMessage, 'not-found'],
  [Code.UnknownChannel, 'not-found'],
  [Code.UnknownGuild, 'not-found'],
  [Code.UnknownWebhook, 'not-found'],
  [Code.MissingAccess, 'closed'],
  [Code.InvalidActionOnArchivedThread, 'closed'],
  [Code.ThreadLocked, 'closed'],
  [Code.InvalidWebhookToken, 'expired'],
  [Code.UnknownInteraction, 'expired'],
  [Code.InteractionHasAlreadyBeenAcknowledged, 'already-answered'],
  [Code.ThisInteractionHasHitTheMaximumNumberOfFollowUpMessages, 'out-of-follow-ups'],
  [Code.APIResourceOverloaded, 'network'],
]);

/** A call to Discord failed. Any other error on the way to Discord is a bug. */
export class CallError extends Error {
  readonly kind: CallErrorKind;
  /** How long Discord asked us to wait. */
  readonly waitMs: number;

  constructor(kind: CallErrorKind, message: string, waitMs = 0) {
    super(message);
    this.name = 'CallError';
    this.kind = kind;
    this.waitMs = waitMs;
  }

  /** Keeps nothing of the library's error, which holds the token and all that was sent. */
  static from(error: unknown): CallError {
    if (error instanceof CallError) return error;
    if (error instanceof RateLimitError)
      return new CallError('rate-limited', 'Rate limited', Math.max(error.retryAfter, error.timeToReset));
    if (error instanceof DiscordAPIError)
      return new CallError(KINDS.get(error.code) ?? 'refused', `${error.message} (${error.code})`);
    return new CallError('network', error instanceof Error ? error.message : String(error));
  }
}

export function isCallError(error: unknown, ...kinds: CallErrorKind[]): error is CallError {
  return error instanceof CallError && kinds.includes(error.kind);
}
