import { updateMatch, updateMessages } from '../store/matches.js';
import type { Transact } from '../store/transactions.js';

const FLUSH_MS = 100;
const RETRY_MS = 2000;

interface Pending {
  readonly messages?: string;
  /** This version has been shown in full, and has no clock. */
  readonly shown?: { readonly version: number; readonly isOver: boolean };
}

/**
 * Stores where each match is shown, and that it has been. A crash that loses this costs one more edit after the
 * restart, so these writes wait a moment and go together.
 */
export class WriteBehind {
  readonly #pending = new Map<string, Pending>();
  readonly #transact: Transact;
  #timer: NodeJS.Timeout | undefined;
  #flushed: Promise<void> = Promise.resolve();

  constructor(transact: Transact) {
    this.#transact = transact;
  }

  messagesOf(matchId: string): string | undefined {
    return this.#pending.get(matchId)?.messages;
  }

  isClosed(matchId: string, version: number): boolean {
    const shown = this.#pending.get(matchId)?.shown;
    return shown?.version === version && shown.isOver;
  }

  add(matchId: string, changes: Pending): void {
    this.#pending.set(matchId, { ...this.#pending.get(matchId), ...changes });
    this.#flushIn(FLUSH_MS);
  }

  /** One flush at a time, so that an older write never lands on a newer one. */
  flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const write = (): Promise<void> => this.#write([...this.#pending]);
    this.#flushed = this.#flushed.then(write, write);
    this.#flushed.catch(() => this.#flushIn(RETRY_MS));
    return this.#flushed;
  }

  async #write(batch: readonly [string, Pending][]): Promise<void> {
    if (batch.length === 0) return;
    await this.#transact(async (transaction) => {
      for (const [id, { messages, shown }] of batch) {
        if (messages !== undefined) await updateMessages(transaction, id, messages);
        if (shown) await updateMatch(transaction, id, shown.version, shown.isOver ? { is_open: 0 } : { is_idle: 1 });
      }
    });
    for (const [id, pending] of batch) if (this.#pending.get(id) === pending) this.#pending.delete(id);
  }

  #flushIn(ms: number): void {
    this.#timer ??= setTimeout(() => void this.flush(), ms).unref();
  }
}
