import { updateMatch, updateScreen } from '../store/matches.js';
import type { Database } from '../store/schema.js';

const FLUSH_MS = 100;
const RETRY_MS = 2000;

interface Note {
  readonly screen?: string;
  readonly closedAtVersion?: number;
}

/**
 * Where each match is shown, and that its ending has been. A crash that loses a note costs one more edit after the
 * restart, so notes wait a moment and share a commit, which halves the commits of a duel.
 */
export class Notes {
  readonly #pending = new Map<string, Note>();
  readonly #db: Database;
  #timer: NodeJS.Timeout | undefined;
  #flushed: Promise<void> = Promise.resolve();

  constructor(db: Database) {
    this.#db = db;
  }

  screenOf(matchId: string): string | undefined {
    return this.#pending.get(matchId)?.screen;
  }

  isClosed(matchId: string, version: number): boolean {
    return this.#pending.get(matchId)?.closedAtVersion === version;
  }

  add(matchId: string, note: Note): void {
    this.#pending.set(matchId, { ...this.#pending.get(matchId), ...note });
    this.#flushIn(FLUSH_MS);
  }

  /** One flush at a time, so that an older note never lands on a newer one. */
  flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const write = (): Promise<void> => this.#write([...this.#pending]);
    this.#flushed = this.#flushed.then(write, write);
    return this.#flushed;
  }

  async #write(notes: readonly [string, Note][]): Promise<void> {
    if (notes.length === 0) return;
    await this.#db.transaction().execute(async (transaction) => {
      for (const [id, { screen, closedAtVersion }] of notes) {
        if (screen !== undefined) await updateScreen(transaction, id, screen);
        if (closedAtVersion !== undefined) await updateMatch(transaction, id, closedAtVersion, { is_open: 0 });
      }
    });
    for (const [id, note] of notes) if (this.#pending.get(id) === note) this.#pending.delete(id);
  }

  #flushIn(ms: number): void {
    this.#timer ??= setTimeout(() => void this.flush().catch(() => this.#flushIn(RETRY_MS)), ms).unref();
  }
}
