import type { Logger } from 'pino';
import type { CommonMove, Game, Refusal } from '../games/game.js';
import { StoreError } from '../store/error.js';
import type { Display, DisplaySource } from './display.js';
import type { Games, Ledger } from './ledger.js';
import { type Change, type Denial, isDenial, type Match } from './match.js';
import type { Outages } from './outages.js';
import { Queues } from './queues.js';
import { RunningMatches } from './running-matches.js';

export interface Setup<Cause> {
  readonly ledger: Ledger;
  readonly games: Games;
  readonly outages: Outages;
  readonly log: Logger;
  readonly openDisplay: (source: DisplaySource) => Display<Cause>;
  readonly makeSeed: () => string;
  /** Whether this process runs the clocks of that server's games. */
  readonly serves: (guildId: string | null) => boolean;
}

/** A match that is about to begin. */
export interface Draft<Cause> extends Pick<Match, 'id' | 'kind' | 'place' | 'state' | 'screen'> {
  readonly cause: Cause;
}

/** What a change does to a match. A `sequel` begins if, and only if, the rest is stored. */
export interface Amendment<State extends object, Cause>
  extends Partial<Pick<Match<State>, 'state' | 'place' | 'isExited'>> {
  readonly sequel?: Draft<Cause>;
}

export interface Submission<Cause> {
  readonly clickId?: string | undefined;
  readonly cause?: Cause | undefined;
}

/** Every change to a match: queued, judged, stored, then shown. */
export class Matches<Cause> {
  readonly running: RunningMatches<Cause>;
  readonly #setup: Setup<Cause>;
  readonly #queues = new Queues();

  constructor(setup: Setup<Cause>) {
    this.#setup = setup;
    this.running = new RunningMatches(setup, (matchId, type, isCurrent) => this.#moveByClock(matchId, type, isCurrent));
  }

  start(draft: Draft<Cause>): Promise<Change | Denial> {
    const change = { after: matchOf(draft) };
    return this.#inOrder(draft.id, async () => {
      const conflict = await this.#commit([change]);
      if (!conflict) this.running.show(change.after, true, draft.cause);
      return conflict ?? change;
    });
  }

  submit<State extends object, Move>(
    game: Game<State, Move>,
    matchId: string,
    move: Move | CommonMove,
    submission?: Submission<Cause>,
  ): Promise<Change<State> | Denial> {
    return this.amend<State>(matchId, ({ state }) => this.play(game, state, move), submission);
  }

  play<State extends object, Move>(
    game: Game<State, Move>,
    state: State,
    move: Move | CommonMove,
  ): { state: State } | Refusal {
    const next = game.play(state, move, this.#setup.makeSeed());
    return typeof next === 'string' ? next : { state: next };
  }

  amend<State extends object>(
    matchId: string,
    judge: (match: Match<State>) => Amendment<State, Cause> | Refusal,
    { clickId, cause }: Submission<Cause> = {},
  ): Promise<Change<State> | Denial> {
    return this.#inOrder(matchId, async () => {
      const before = (await this.#setup.ledger.find(matchId)) as Match<State> | undefined;
      if (!before) return { reason: 'not-stored' };
      const amendment = judge(before);
      if (typeof amendment === 'string') {
        const isDuplicate = clickId !== undefined && (await this.#setup.ledger.hasClick(clickId));
        return isDuplicate ? { reason: 'duplicate' } : { reason: amendment, match: before };
      }
      const { sequel, ...changes } = amendment;
      const after = { ...before, ...changes, sequelId: sequel?.id ?? before.sequelId, version: before.version + 1 };
      const begun = sequel && matchOf(sequel);
      const conflict = await this.#commit([{ before, after }, ...(begun ? [{ after: begun }] : [])], clickId);
      if (conflict) return conflict;
      this.running.show(after, this.#clockIdOf(before) !== this.#clockIdOf(after), cause);
      if (begun) this.running.show(begun, true, sequel.cause);
      return { before, after };
    });
  }

  /** Shows the stored state again. A match that is not running here gets a fresh clock. */
  refresh(matchId: string, cause?: Cause): Promise<void> {
    return this.#inOrder(matchId, async () => {
      const match = await this.#setup.ledger.find(matchId);
      if (match) this.running.show(match, false, cause);
    });
  }

  async stop(): Promise<void> {
    await this.#queues.drained();
    await this.running.stop();
  }

  /** A job is run again if another process changed its match first. */
  #inOrder<Result>(matchId: string, job: () => Promise<Result | 'outdated'>): Promise<Result> {
    return this.#queues.run(matchId, async () => {
      try {
        for (;;) {
          const result = await job();
          if (result !== 'outdated') return result;
        }
      } catch (error) {
        if (error instanceof StoreError) this.#setup.outages.note();
        throw error;
      }
    });
  }

  /** A paused game does not block a new one. */
  async #commit(changes: readonly Change[], clickId?: string): Promise<Denial | 'outdated' | undefined> {
    const { ledger } = this.#setup;
    const conflict = await ledger.commit(changes, clickId);
    if (conflict === 'outdated' || conflict?.reason !== 'held') return conflict;
    const arePaused = await Promise.all(conflict.holders.map(({ id }) => this.running.checkPaused(id)));
    const paused = conflict.holders[arePaused.indexOf(true)];
    if (!paused) return conflict;
    await ledger.releaseHolds(paused);
    return 'outdated';
  }

  async #moveByClock(
    matchId: string,
    type: 'timeout' | 'abandon',
    isCurrent: (stored: Match) => boolean,
  ): Promise<void> {
    const { games, log } = this.#setup;
    try {
      const result = await this.amend(matchId, (match) =>
        isCurrent(match) ? this.play(games[match.kind], match.state, { type }) : 'stale',
      );
      if (!isDenial(result)) return;
      if ('match' in result && result.match?.version === this.running.get(matchId)?.match.version) return;
      // Another process has moved the game on or deleted it, so what we know of its messages is out of date too.
      this.running.drop(matchId);
      await this.refresh(matchId);
    } catch (err) {
      log.error({ err, match: matchId }, 'Could not move a game on; it is paused');
      this.running.get(matchId)?.pause(err instanceof StoreError ? 'outage' : 'lost');
    }
  }

  #clockIdOf({ kind, state }: Match): string | undefined {
    return this.#setup.games[kind].clock(state)?.id;
  }
}

function matchOf({ id, kind, place, state, screen }: Draft<unknown>): Match {
  return { id, kind, place, state, screen, version: 0, sequelId: null, isExited: false };
}
