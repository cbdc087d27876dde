import { remembered } from '../games/remembered.js';
import type { Delivery, Display, Match } from '../matches/match.js';
import { type Cause, type Studio, Writer } from './writer.js';

/** Gives each match that is being shown its one writer. */
export class Writers implements Display<Cause> {
  readonly #writers = new Map<string, Writer>();
  readonly #studio: Studio;

  constructor(studio: Studio) {
    this.#studio = studio;
  }

  show(match: Match, isNew: boolean, cause?: Cause): Promise<Delivery> {
    return remembered(this.#writers, match.id, () => new Writer(match, isNew, this.#studio)).show(match, isNew, cause);
  }

  release(matchId: string): void {
    if (!this.#writers.get(matchId)?.isWanted) this.#writers.delete(matchId);
  }

  async stop(): Promise<void> {
    await Promise.all([...this.#writers.values()].map((writer) => writer.stop()));
  }
}
