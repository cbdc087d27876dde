import type { Logger } from 'pino';
import { itemAt } from '../games/lists.js';
import type { CommonMove, Rules } from '../games/rules.js';
import { StoreError } from '../store/error.js';
import type { Display, DisplaySource } from './display.js';
import type { Address, Channel } from './match.js';
import { type Change, isOfKind, isRefusal, type Match, type Refusal } from './match.js';
import type { Outages } from './outages.js';
import { Queues } from './queues.js';
import type { MatchRepository } from './repository.js';
import { RunningMatches } from './running-matches.js';
import type { Judge, NewMatch, Source, Update } from './update.js';

export interface MatchesOptions<Interaction> {
  readonly repository: MatchRepository;
  readonly outages: Outages;
  readonly log: Logger;
  readonly openDisplay: (source: DisplaySource) => Display<Interaction>;
  readonly makeSeed: () => string;
  readonly now: () => number;
  /** Whether this process runs the clocks of the games there. */
  readonly serves: (address: Address) => boolean;
  /** One of the shards that it serves. */
  readonly ownShardId: number;
}

/** Every change to a match: queued, judged, stored, then shown. */
export class Matches<Interaction> {
  readonly running: RunningMatches<Interaction>;
  readonly #options: MatchesOptions<Interaction>;
  readonly #queues = new Queues();

  constructor(options: MatchesOptions<Interaction>) {
    this.#options = options;
    this.running = new RunningMatches(options, (match, type, isCurrent) => this.#moveByClock(match, type, isCurrent));
  }

  start(draft: NewMatch<Interaction>): Promise<Change | Refusal> {
    return this.#inOrder(draft.id, async () => {
      const stored = await this.#commit([{ after: firstVersion(draft) }], draft);
      if (!Array.isArray(stored)) return stored;
      const after = itemAt(stored, 0);
      this.running.show(after, true, draft.interaction);
      return { after };
    });
  }

  submit<State extends object, Move>(
    rules: Rules<State, Move>,
    matchId: string,
    move: Move | CommonMove,
    source?: Source<Interaction>,
  ): Promise<Change<State> | Refusal> {
    return this.update(rules, matchId, ({ state }) => this.play(rules, state, move), source);
  }

  /** What a move would do. It stores nothing. */
  play<State extends object, Move>(
    rules: Rules<State, Move>,
    state: State,
    move: Move | CommonMove,
  ): Update<State, Interaction> | string {
    const now = this.#options.now();
    const next = rules.play(state, move, this.#options.makeSeed(), now);
    return typeof next === 'string' ? next : { state: next, stateIfHeld: () => rules.wait?.(state, move, now) };
  }

  update<State extends object, Move>(
    rules: Rules<State, Move>,
    matchId: string,
    judge: Judge<State, Interaction>,
    source: Source<Interaction> = {},
  ): Promise<Change<State> | Refusal> {
    const { repository } = this.#options;
    return this.#inOrder(matchId, async () => {
      const before = await repository.find(matchId, this.running.get(matchId)?.match);
      if (!isOfKind(before, rules)) return { kind: 'not-stored' };
      const update = judge(before);
      if (typeof update === 'string') {
        const isDuplicate = source.clickId !== undefined && (await repository.hasClick(source.clickId));
        return isDuplicate ? { kind: 'duplicate' } : { kind: 'judged', reason: update, match: before };
      }
      const result = await this.#apply(before, update, source);
      const state = result !== 'outdated' && isRefusal(result) && result.kind === 'held' && update.stateIfHeld?.();
      return state ? this.#apply(before, { state }, source) : result;
    });
  }

  /** Shows the stored state again. A match that is not running here gets a fresh clock. */
  refresh(matchId: string, interaction?: Interaction): Promise<void> {
    return this.#inOrder(matchId, async () => {
      const match = await this.#options.repository.find(matchId);
      if (match) this.running.show(match, false, interaction);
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
        if (error instanceof StoreError) this.#options.outages.note();
        throw error;
      }
    });
  }

  async #apply<State extends object>(
    before: Match<State>,
    { sequel, stateIfHeld: _, ...changes }: Update<State, Interaction>,
    source: Source<Interaction>,
  ): Promise<Change<State> | Refusal | 'outdated'> {
    const channel = source.clickId ? this.#takenOver(before) : before.channel;
    const changed = {
      ...before,
      channel,
      ...changes,
      sequelId: sequel?.id ?? before.sequelId,
      version: before.version + 1,
    };
    const stored = await this.#commit(
      [{ before, after: changed }, ...(sequel ? [{ after: firstVersion(sequel) }] : [])],
      source,
    );
    if (!Array.isArray(stored)) return stored;
    const after = { ...changed, scoring: itemAt(stored, 0).scoring };
    const { clock } = this.#options.repository.rulesOf(before);
    this.running.show(after, clock(before.state)?.id !== clock(after.state)?.id, source.interaction);
    if (sequel) this.running.show(itemAt(stored, 1), true, sequel.interaction);
    return { before, after };
  }

  /** No formula says who hears the clicks of a server without the bot, or of a private match's copies. The taker runs the clock. */
  #takenOver({ channel, isPrivate }: Match): Channel {
    const { serves, ownShardId } = this.#options;
    return (channel.shardId === null && !isPrivate) || serves(channel) ? channel : { ...channel, shardId: ownShardId };
  }

  /** A paused game does not block a new one in its channel. */
  async #commit(
    changes: readonly Change[],
    { clickId, interaction }: Source<Interaction>,
  ): Promise<Match[] | Refusal | 'outdated'> {
    const { repository } = this.#options;
    const conflict = await repository.commit(changes, clickId);
    if (conflict === 'outdated' || Array.isArray(conflict) || conflict.kind !== 'held') return conflict;
    // Looking costs each holder an edit, which is worth it only for a person who is waiting.
    const arePaused = await Promise.all(
      conflict.holders.map(async ({ id }) =>
        interaction ? this.running.checkPaused(id) : this.running.get(id)?.isPaused,
      ),
    );
    const paused = conflict.holders[arePaused.indexOf(true)];
    if (!paused) return conflict;
    await repository.releaseHolds(paused);
    return 'outdated';
  }

  async #moveByClock(match: Match, type: 'timeout' | 'abandon', isCurrent: (stored: Match) => boolean): Promise<void> {
    const { id } = match;
    const rules = this.#options.repository.rulesOf(match);
    try {
      const result = await this.update(rules, id, (stored) =>
        isCurrent(stored) ? this.play(rules, stored.state, { type }) : 'stale',
      );
      if (!isRefusal(result) || (result.match && result.match.version <= (this.running.get(id)?.match.version ?? -1)))
        return;
      // Another process has moved the game on or deleted it, so what we know of its messages is out of date too.
      this.running.drop(id);
      // That process shows an ending by itself, but may not be the one to run the next clock.
      if (result.match && rules.stage(result.match.state) !== 'over') await this.refresh(id);
    } catch (err) {
      this.#options.log.error({ err, match: id }, 'Could not move a game on; it is paused');
      this.running.get(id)?.pause(err instanceof StoreError ? 'outage' : 'lost');
    }
  }
}

function firstVersion({ interaction: _, ...draft }: NewMatch<unknown>): Match {
  return { ...draft, version: 0, sequelId: null, isExited: false, scoring: null };
}
