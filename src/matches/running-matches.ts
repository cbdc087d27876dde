import type { Display, DisplaySource } from './display.js';
import type { Games, Ledger } from './ledger.js';
import type { Match } from './match.js';
import type { Outages } from './outages.js';
import { type Owner, RunningMatch } from './running-match.js';

const WATCH_MS = 5000;
/** Someone is waiting for an answer meanwhile. */
const CHECK_LIMIT_MS = 1000;

interface Dependencies<Cause> {
  readonly ledger: Ledger;
  readonly games: Games;
  readonly outages: Outages;
  readonly openDisplay: (source: DisplaySource) => Display<Cause>;
  readonly serves: (guildId: string | null) => boolean;
}

/** The matches that this process is showing, or timing. */
export class RunningMatches<Cause> {
  readonly #byId = new Map<string, RunningMatch<Cause>>();
  readonly #dependencies: Dependencies<Cause>;
  readonly #owner: Owner<Cause>;
  readonly #watch: NodeJS.Timeout;
  /** As of the last watch. */
  #paused: RunningMatch<Cause>[] = [];
  #isStopping = false;

  constructor(dependencies: Dependencies<Cause>, move: Owner<Cause>['move']) {
    const { ledger, outages, openDisplay } = dependencies;
    this.#dependencies = dependencies;
    this.#owner = {
      outages,
      openDisplay,
      move: async (...args) => (this.#isStopping ? undefined : move(...args)),
      release: ({ id, version }, isClosed) => {
        this.drop(id);
        if (isClosed) ledger.notes.add(id, { closedAtVersion: version });
      },
    };
    this.#watch = setInterval(() => this.#watchPauses(), WATCH_MS).unref();
  }

  /** Leaves out paused matches, which must not keep new ones from starting. */
  get active(): number {
    return this.#byId.size - this.#paused.length;
  }

  get isStopping(): boolean {
    return this.#isStopping;
  }

  get(matchId: string): RunningMatch<Cause> | undefined {
    return this.#byId.get(matchId);
  }

  /** Whether its message is being kept up to date. */
  isLive(matchId: string): boolean {
    return this.get(matchId)?.isPaused === false;
  }

  /** Looks first, since a message can be deleted without our hearing of it. */
  async checkPaused(matchId: string): Promise<boolean> {
    const running = this.get(matchId);
    if (!running) return false;
    await Promise.race([running.isOnScreen(), new Promise((resolve) => setTimeout(resolve, CHECK_LIMIT_MS).unref())]);
    return running.isPaused;
  }

  show(match: Match, isNew: boolean, cause?: Cause): void {
    const { games, serves } = this.#dependencies;
    const running =
      this.get(match.id) ??
      new RunningMatch(match, games[match.kind], this.#owner, { isNew, runsClock: serves(match.place.guildId) });
    this.#byId.set(match.id, running);
    running.show(match, isNew, cause);
  }

  /** Someone has used the bot there, so a channel that was closed is open again. */
  retryIn(channelId: string): void {
    for (const { match, display } of this.#paused) if (match.place.channelId === channelId) display.retry();
  }

  drop(matchId: string): void {
    void this.get(matchId)?.stop();
    this.#byId.delete(matchId);
  }

  /** From now on no clock moves a game, since no click can. */
  stopClocks(): void {
    this.#isStopping = true;
    clearInterval(this.#watch);
  }

  async stop(): Promise<void> {
    this.stopClocks();
    await Promise.all([...this.#byId.values()].map((running) => running.stop()));
  }

  #watchPauses(): void {
    this.#paused = [...this.#byId.values()].filter(({ isPaused }) => isPaused);
    for (const running of this.#paused) void running.watchPause(WATCH_MS);
  }
}
