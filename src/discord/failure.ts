import { RESTJSONErrorCodes as Code, DiscordAPIError, RateLimitError } from 'discord.js';

export type Failure =
  | { readonly kind: 'gone' | 'dead-token' | 'already-answered' | 'refused' | 'passing' | 'unreachable' }
  | { readonly kind: 'rate-limited'; readonly waitMs: number };

/** No token is left that can edit the message. */
export class Unreachable extends Error {}

const KINDS = new Map<number | string, Exclude<Failure['kind'], 'rate-limited'>>([
  [Code.UnknownMessage, 'gone'],
  [Code.UnknownChannel, 'gone'],
  [Code.UnknownGuild, 'gone'],
  [Code.MissingAccess, 'gone'],
  [Code.InvalidActionOnArchivedThread, 'gone'],
  [Code.ThreadLocked, 'gone'],
  [Code.UnknownWebhook, 'dead-token'],
  [Code.InvalidWebhookToken, 'dead-token'],
  [Code.UnknownInteraction, 'dead-token'],
  [Code.InteractionHasAlreadyBeenAcknowledged, 'already-answered'],
  [Code.APIResourceOverloaded, 'passing'],
]);

const RETRY_MS = [500, 1000, 2000, 4000, 8000, 15_000, 30_000, 30_000];

/** Whatever is not an answer from Discord (a 5xx, a timeout, a dropped connection) may pass. */
export function failureOf(error: unknown): Failure {
  if (error instanceof Unreachable) return { kind: 'unreachable' };
  if (error instanceof RateLimitError)
    return { kind: 'rate-limited', waitMs: Math.max(error.retryAfter, error.timeToReset) };
  return { kind: error instanceof DiscordAPIError ? (KINDS.get(error.code) ?? 'refused') : 'passing' };
}

/** How long to wait after `failures` earlier ones in a row. Undefined when another try would be no use. */
export function retryDelay(failure: Failure, failures: number): number | undefined {
  const backOff = RETRY_MS[failures];
  if (failure.kind === 'rate-limited') return backOff === undefined ? undefined : failure.waitMs;
  return failure.kind === 'passing' ? backOff : undefined;
}

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms).unref());
}
