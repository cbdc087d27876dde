import { type Clock, IDLE_LIMIT_MS } from '../games/game.js';
import type { Delivery } from './match.js';

/** Discord lets a message be edited for 15 minutes after its last click. A game that nobody touches ends within them. */
const UNTOUCHED_LIMIT_MS = 13 * 60_000;
const RETRY_MS = 5000;

/** Resolves to false if the move could not be stored. */
export type RunOut = (matchId: string, clockId: string, due: Due) => Promise<boolean>;

/** `restart` gives a turn its whole time again, because its player may have had no way to move. */
export type Due = 'timeout' | 'abandon' | 'restart';

interface Running {
  readonly clock: Clock;
  touchedAt: number;
  /** Nobody can see the game, so nobody's time runs. */
  isStalled: boolean;
  /** A move could not be stored while it ran. */
  isDisturbed?: true;
  timer?: NodeJS.Timeout;
}

/** The clock of every match that this process runs. A clock starts only once its state has been shown. */
export class Clocks {
  readonly #running = new Map<string, Running>();
  readonly #runOut: RunOut;
  readonly #wasDeafSince: (time: number) => boolean;

  constructor(runOut: RunOut, wasDeafSince: (time: number) => boolean) {
    this.#wasDeafSince = wasDeafSince;
    this.#runOut = runOut;
  }

  get size(): number {
    return this.#running.size;
  }

  idOf(matchId: string): string | undefined {
    return this.#running.get(matchId)?.clock.id;
  }

  isStalled(matchId: string): boolean {
    return this.#running.get(matchId)?.isStalled ?? false;
  }

  /** Returns what to call once the showing has settled. */
  set(matchId: string, clock: Clock, isTouched: boolean): (delivery: Delivery) => void {
    const previous = this.#running.get(matchId);
    const keeps = previous?.clock.id === clock.id && !previous.isStalled;
    if (!keeps) clearTimeout(previous?.timer);
    const running: Running = keeps
      ? previous
      : { clock, touchedAt: previous?.touchedAt ?? Date.now(), isStalled: false };
    if (isTouched) running.touchedAt = Date.now();
    this.#running.set(matchId, running);
    return (delivery) => {
      if (this.#running.get(matchId) === running) this.#start(matchId, running, delivery);
    };
  }

  disturb(matchId: string): void {
    const running = this.#running.get(matchId);
    if (running) running.isDisturbed = true;
  }

  clear(matchId: string): void {
    clearTimeout(this.#running.get(matchId)?.timer);
    this.#running.delete(matchId);
  }

  clearAll(): void {
    for (const matchId of this.#running.keys()) this.clear(matchId);
  }

  #start(matchId: string, running: Running, delivery: Delivery): void {
    if (delivery === 'shown') {
      if (!running.timer) this.#arm(matchId, running, running.clock.ms);
      return;
    }
    running.isStalled = true;
    this.#arm(matchId, running, delivery === 'gone' ? 0 : IDLE_LIMIT_MS);
  }

  #dueFor({ clock, isStalled, isDisturbed, touchedAt }: Running, armedAt: number): Due {
    if (isStalled || Date.now() - touchedAt > UNTOUCHED_LIMIT_MS) return 'abandon';
    return clock.isTurn && (isDisturbed || this.#wasDeafSince(armedAt)) ? 'restart' : 'timeout';
  }

  #arm(matchId: string, running: Running, ms: number): void {
    const armedAt = Date.now();
    const runOut = async (): Promise<void> => {
      const isStored = await this.#runOut(matchId, running.clock.id, this.#dueFor(running, armedAt));
      if (!isStored && this.#running.get(matchId) === running) this.#arm(matchId, running, RETRY_MS);
    };
    clearTimeout(running.timer);
    running.timer = setTimeout(() => void runOut(), ms);
  }
}
