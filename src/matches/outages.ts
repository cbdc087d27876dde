import { probeStore } from '../store/probe.js';
import type { Database } from '../store/schema.js';
import type { Address } from './match.js';
import { sharedFor } from './shared-for.js';

const BEAT_MS = 500;
/** Discord voids a click that waits three seconds, and a frozen process answers none. */
const FREEZE_MS = 2500;
const PROBE_MS = 2000;

/** What the bot knows of its link to Discord. */
export interface Link {
  /** Whether clicks from there are reaching us now. */
  isListening(address: Address): Promise<boolean>;
  /** Whether the latest call to Discord met a server error or no answer. */
  isFailing(): boolean;
}

/** Knows when the bot could not take moves, because of its own process, its store or its link to Discord. */
export class Outages {
  readonly #link: Link;
  readonly #beat: NodeJS.Timeout;
  readonly #isStoreUp: () => Promise<boolean>;
  #beatAt = performance.now();
  #downAt = Number.NEGATIVE_INFINITY;

  constructor(db: Database, link: Link) {
    this.#link = link;
    this.#beat = setInterval(() => this.#noteFreeze(), BEAT_MS).unref();
    this.#isStoreUp = sharedFor(PROBE_MS, () =>
      probeStore(db).then(
        () => true,
        () => false,
      ),
    );
  }

  get isDiscordFailing(): boolean {
    return this.#link.isFailing();
  }

  /** A move may have been missed just now. */
  note(): void {
    this.#downAt = performance.now();
  }

  /** `time` is from `performance.now()`. */
  anySince(time: number): boolean {
    this.#noteFreeze();
    return this.#downAt >= time;
  }

  /** Whether a click from there would now arrive and be stored. */
  async isUp(address: Address): Promise<boolean> {
    return (await this.#isStoreUp()) && this.#link.isListening(address);
  }

  stop(): void {
    clearInterval(this.#beat);
  }

  #noteFreeze(): void {
    const now = performance.now();
    if (now - this.#beatAt > FREEZE_MS) this.note();
    this.#beatAt = now;
  }
}
