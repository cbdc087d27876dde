import { type IIdentifyThrottler, SimpleIdentifyThrottler } from 'discord.js';
import type { Logger } from 'pino';

const FIRST_WAIT_MS = 6000;
/** For each shard. That spends under a third of Discord's 1,000 logins a day, past which it resets the token. */
const LONGEST_WAIT_MS = 5 * 60_000;
/** A session that lasts this long after its wait was a good one. */
const GOOD_SESSION_MS = 10 * 60_000;

/** Makes a shard whose logins keep failing wait longer each time. discord.js would try every six seconds. */
export class IdentifyBackOff implements IIdentifyThrottler {
  readonly #paced: IIdentifyThrottler;
  readonly #longestMs: number;
  readonly #log: Logger;
  readonly #shards = new Map<number, { readonly logins: number; readonly notBefore: number }>();

  constructor({ maxConcurrency, shardCount }: { maxConcurrency: number; shardCount: number }, log: Logger) {
    this.#paced = new SimpleIdentifyThrottler(maxConcurrency);
    this.#longestMs = LONGEST_WAIT_MS * shardCount;
    this.#log = log;
  }

  async waitForIdentify(shard: number, signal: AbortSignal): Promise<void> {
    const last = this.#shards.get(shard);
    const waitMs = last ? last.notBefore - performance.now() : 0;
    const logins = last && waitMs > -GOOD_SESSION_MS ? last.logins : 0;
    if (waitMs > 0) {
      this.#log.warn(
        { shard },
        `Discord refused or dropped the last login. Waiting ${Math.ceil(waitMs / 1000)} s, so as not to use up the day's 1,000. If it goes on, see discordstatus.com, and stop any other copy of the bot.`,
      );
      await waitUnlessAborted(waitMs, signal);
    }
    await this.#paced.waitForIdentify(shard, signal);
    const nextWaitMs = Math.min(FIRST_WAIT_MS * 2 ** logins, this.#longestMs);
    this.#shards.set(shard, { logins: logins + 1, notBefore: performance.now() + nextWaitMs });
  }
}

function waitUnlessAborted(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, ms);
    signal.addEventListener('abort', () => {
      clearTimeout(timer);
      reject(signal.reason);
    });
  });
}
