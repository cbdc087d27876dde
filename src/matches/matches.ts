import type { Logger } from 'pino';
import type { CommonMove, Game, Refusal } from '../games/game.js';
import { Clocks, type Due } from './clocks.js';
import type { Change, Games, Ledger } from './ledger.js';
import type { Denial, Display, Match } from './match.js';
import { Queues } from './queues.js';

export interface Setup<Cause> {
  readonly ledger: Ledger;
  readonly games: Games;
  readonly display: Display<Cause>;
  readonly log: Logger;
  readonly makeSeed: () => string;
  /** Whether this process runs the clocks of that server's games. */
  readonly serves: (guildId: string | null) => boolean;
  /** Whether clicks could have been missed at any moment since then. */
  readonly wasDeafSince: (time: number) => boolean;
}

/** A match that is about to begin. */
export interface Draft<Cause> extends Omit<Match, 'version'> {
  readonly cause: Cause;
}

export interface Submission<State, Cause> {
  readonly clickId?: string | undefined;
  readonly cause?: Cause | undefined;
  /** A match that begins if, and only if, this move is taken. */
  readonly sequel?: ((state: State) => Draft<Cause>) | undefined;
}

/** Every change to a match: queued, judged, stored, then shown. Each method resolves to a denial, or to nothing. */
export class Matches<Cause> {
  readonly #setup: Setup<Cause>;
  readonly #queues = new Queues();
  readonly #clocks: Clocks;
  #isStopped = false;

  constructor(setup: Setup<Cause>) {
    this.#setup = setup;
    this.#clocks = new Clocks((matchId, clockId, due) => this.#runOut(matchId, clockId, due), setup.wasDeafSince);
  }

  get running(): number {
    return this.#clocks.size;
  }

  hasClock(matchId: string): boolean {
    return this.#clocks.idOf(matchId) !== undefined;
  }

  /** False when what players see may be out of date. */
  isLive(matchId: string): boolean {
    return this.hasClock(matchId) && !this.#clocks.isStalled(matchId);
  }

  start({ cause, ...draft }: Draft<Cause>): Promise<Denial | undefined> {
    const match = { ...draft, version: 0 };
    return this.#inTurn(match.id, async () => {
      const conflict = await this.#commit([{ after: match }]);
      if (!conflict) this.#present(match, true, cause);
      return conflict;
    });
  }

  submit<State extends object, Move>(
    game: Game<State, Move>,
    matchId: string,
    move: Move | CommonMove,
    submission: Submission<State, Cause> = {},
  ): Promise<Denial | undefined> {
    return this.amend<State>(matchId, ({ state }) => game.play(state, move, this.#setup.makeSeed()), submission);
  }

  amend<State extends object>(
    matchId: string,
    change: (match: Match<State>) => State | Refusal,
    { clickId, cause, sequel }: Submission<State, Cause> = {},
  ): Promise<Denial | undefined> {
    return this.#withMatch(matchId, async (before) => {
      const state = change(before as Match<State>);
      if (typeof state === 'string') {
        const isDuplicate = clickId !== undefined && (await this.#setup.ledger.hasClick(clickId));
        return isDuplicate ? { reason: 'duplicate' } : { reason: state, match: before };
      }
      const after = { ...before, state, version: before.version + 1 };
      const draft = sequel?.(state);
      const begun = draft && { ...draft, version: 0 };
      const conflict = await this.#commit([{ before, after }, ...(begun ? [{ after: begun }] : [])], clickId);
      if (conflict) return conflict;
      this.#present(after, this.#setup.ledger.clockIdOf(before) !== this.#setup.ledger.clockIdOf(after), cause);
      if (begun) this.#present(begun, true, begun.cause);
      return undefined;
    });
  }

  /** Shows the stored state again. A match with no clock running here gets a fresh one. */
  refresh(matchId: string, cause?: Cause): Promise<Denial | undefined> {
    return this.#withMatch(matchId, async (match) => void this.#present(match, false, cause));
  }

  /** Like `refresh`, but waits for the showing, so that a restart takes up its games a few at a time. */
  async resume(matchId: string): Promise<void> {
    let showing: Promise<void> | undefined;
    await this.#withMatch(matchId, async (match) => {
      if (!this.hasClock(matchId) && !this.#isStopped) showing = this.#show(match, false);
      return undefined;
    });
    await showing;
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#clocks.clearAll();
    await this.#queues.drained();
  }

  #withMatch(
    matchId: string,
    job: (match: Match) => Promise<Denial | 'outrun' | undefined>,
  ): Promise<Denial | undefined> {
    return this.#inTurn(matchId, async () => {
      const match = await this.#setup.ledger.find(matchId);
      return match ? job(match) : { reason: 'not-stored' };
    });
  }

  #inTurn(matchId: string, job: () => Promise<Denial | 'outrun' | undefined>): Promise<Denial | undefined> {
    return this.#queues.run(matchId, async () => {
      for (;;) {
        const result = await job().catch((error: unknown) => {
          this.#clocks.disturb(matchId);
          throw error;
        });
        if (result !== 'outrun') return result;
      }
    });
  }

  /** A game that nobody can see gives way to one that somebody wants. */
  async #commit(changes: readonly Change[], clickId?: string): Promise<Denial | 'outrun' | undefined> {
    const conflict = await this.#setup.ledger.commit(changes, clickId);
    if (conflict === 'outrun' || conflict?.reason !== 'channel-held') return conflict;
    const { id, kind } = conflict.holder;
    if (!this.#clocks.isStalled(id)) return conflict;
    await this.submit(this.#setup.games[kind], id, { type: 'abandon' });
    return 'outrun';
  }

  #present(match: Match, isNew: boolean, cause?: Cause): void {
    this.#show(match, isNew, cause).catch((err: unknown) =>
      this.#setup.log.error({ err, match: match.id }, 'Could not show a match'),
    );
  }

  async #show(match: Match, isNew: boolean, cause?: Cause): Promise<void> {
    const { display, games, ledger, serves } = this.#setup;
    const clock = games[match.kind].clock(match.state);
    const runsHere = clock && serves(match.place.guildId) && !this.#isStopped;
    const startClock = runsHere ? this.#clocks.set(match.id, clock, cause !== undefined) : undefined;
    if (!runsHere) this.#clocks.clear(match.id);
    const delivery = await display.show(match, isNew, cause);
    if (startClock) return startClock(delivery);
    display.release(match.id);
    if (!clock) ledger.notes.add(match.id, { closedAtVersion: match.version });
  }

  async #runOut(matchId: string, clockId: string, due: Due): Promise<boolean> {
    const { games, log, makeSeed } = this.#setup;
    try {
      const denial = await this.amend(matchId, (match) =>
        due !== 'restart' && this.#setup.ledger.clockIdOf(match) === clockId
          ? games[match.kind].play(match.state, { type: due }, makeSeed())
          : 'stale',
      );
      if (denial && this.#clocks.idOf(matchId) === clockId) {
        // The clock starts again, from whatever is stored: another process may have moved the game on, or deleted it.
        this.#clocks.clear(matchId);
        this.#setup.display.release(matchId);
        await this.refresh(matchId);
      }
      return true;
    } catch (err) {
      log.error({ err, match: matchId }, 'Could not store a timeout; trying again shortly');
      return false;
    }
  }
}
