import type { Match } from './match.js';
import type { MatchRepository } from './repository.js';
import { type Owner, RunningMatch } from './running-match.js';

const WATCH_MS = 5000;
/** Someone is waiting for an answer meanwhile. */
const CHECK_LIMIT_MS = 1000;

type Options<Interaction> = Pick<Owner<Interaction>, 'outages' | 'serves' | 'openDisplay'> & {
  readonly repository: MatchRepository;
};

/** The matches that this process is showing, or timing. */
export class RunningMatches<Interaction> {
  readonly #byId = new Map<string, RunningMatch<Interaction>>();
  readonly #options: Options<Interaction>;
  readonly #owner: Owner<Interaction>;
  readonly #watch: NodeJS.Timeout;
  /** As of the last watch. */
  #paused: RunningMatch<Interaction>[] = [];
  #isStopping = false;

  constructor(options: Options<Interaction>, move: Owner<Interaction>['move']) {
    const { repository, outages, serves, openDisplay } = options;
    this.#options = options;
    this.#owner = {
      outages,
      serves,
      openDisplay,
      move: async (...args) => (this.#isStopping ? undefined : move(...args)),
      release: (match, isSettled) => {
        const isOver = repository.rulesOf(match).stage(match.state) === 'over';
        this.drop(match.id);
        if (isSettled) repository.writeBehind.add(match.id, { shown: { version: match.version, isOver } });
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

  get(matchId: string): RunningMatch<Interaction> | undefined {
    return this.#byId.get(matchId);
  }

  /** Looks first, since a message can be deleted without our hearing of it. */
  async checkPaused(matchId: string): Promise<boolean> {
    const running = this.get(matchId);
    if (!running) return false;
    await Promise.race([running.isOnScreen(), new Promise((resolve) => setTimeout(resolve, CHECK_LIMIT_MS).unref())]);
    return running.isPaused;
  }

  show(match: Match, isNew: boolean, interaction?: Interaction): void {
    const running =
      this.get(match.id) ?? new RunningMatch(match, this.#options.repository.rulesOf(match), this.#owner, isNew);
    this.#byId.set(match.id, running);
    running.show(match, isNew, interaction);
  }

  /** Someone has used the bot there, so a channel that was closed is open again. */
  retryIn(channelId: string): void {
    for (const { match, display } of this.#paused) if (match.channel.id === channelId) display.retry();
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
