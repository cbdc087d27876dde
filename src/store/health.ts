import type { StoreError } from './error.js';
import { probeStore } from './probe.js';
import type { Database } from './schema.js';

/** On a disk that is all but full, the probe's small write can succeed while a game's fails. */
const FULL_FOR_MS = 30_000;

/** Remembers the failures that a probe may miss. */
export class StoreHealth {
  #unhealthyUntil = 0;

  note({ code = '' }: StoreError): void {
    if (/^(SQLITE_(CORRUPT|NOTADB)|XX00[12])/.test(code)) this.#unhealthyUntil = Number.POSITIVE_INFINITY;
    else if (/^(SQLITE_(FULL|IOERR)|53100)/.test(code))
      this.#unhealthyUntil = Math.max(this.#unhealthyUntil, performance.now() + FULL_FOR_MS);
  }

  async check(db: Database): Promise<boolean> {
    await probeStore(db);
    return performance.now() >= this.#unhealthyUntil;
  }
}
