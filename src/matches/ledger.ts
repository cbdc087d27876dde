import { FORGOTTEN, type Game, type GameKind } from '../games/game.js';
import * as store from '../store/matches.js';
import type { Database, MatchRow } from '../store/schema.js';
import { type Denial, type Match, type Place, parseMatch } from './match.js';
import { Notes } from './notes.js';
import { recordOutcome } from './record.js';

export type Games = Readonly<Record<GameKind, Game>>;

/** A match that begins has no `before`. */
export interface Change {
  readonly before?: Match;
  readonly after: Match;
}

/** Reads and writes matches. The database's own keys decide every race, so they hold across processes. */
export class Ledger {
  readonly notes: Notes;
  readonly #db: Database;
  readonly #games: Games;

  constructor(db: Database, games: Games) {
    this.notes = new Notes(db);
    this.#db = db;
    this.#games = games;
  }

  async find(id: string): Promise<Match | undefined> {
    const row = await store.selectMatch(this.#db, id);
    return row && this.#parse(row);
  }

  /** The games in a channel that have not ended, or those in its whole server. */
  async unfinished({ guildId, channelId }: Place, within: 'channel' | 'server'): Promise<Match[]> {
    const rows = await store.selectOpenIn(this.#db, guildId, within === 'server' && guildId ? undefined : channelId);
    return rows.filter(({ stage }) => stage !== 'over').map((row) => this.#parse(row));
  }

  clockIdOf({ kind, state }: Match): string | undefined {
    return this.#games[kind].clock(state)?.id;
  }

  hasClick(clickId: string): Promise<boolean> {
    return store.hasClick(this.#db, clickId);
  }

  /** All or nothing. `outrun` means that another process moved first, so the move must be judged again. */
  async commit(changes: readonly Change[], clickId?: string, isRetry = false): Promise<Denial | 'outrun' | undefined> {
    try {
      await this.#db.transaction().execute(async (transaction) => {
        const now = Date.now();
        if (clickId) await store.insertClick(transaction, clickId, now);
        for (const change of changes) await this.#write(transaction, change, now);
      });
      return undefined;
    } catch (error) {
      const conflict = await this.#conflictIn(changes, clickId);
      if (conflict) return conflict;
      // The game that held the channel may have ended before we could look.
      if (!isRetry && changes.some((change) => this.#takesChannel(change))) return this.commit(changes, clickId, true);
      throw error;
    }
  }

  async #write(db: Database, { before, after }: Change, now: number): Promise<void> {
    const { id, kind, place, state, version, screen } = after;
    const game = this.#games[kind];
    const changes = {
      stage: game.stage(state),
      state: JSON.stringify(state),
      version,
      is_open: 1,
      updated_at: now,
    } as const;
    if (!before) {
      await store.insertMatch(db, {
        id,
        kind,
        guild_id: place.guildId,
        channel_id: place.channelId,
        screen,
        ...changes,
      });
    } else if (!(await store.updateMatch(db, id, before.version, changes))) {
      throw new Error(`Match ${id} has moved past version ${before.version}`);
    }
    await store.updateSeats(db, id, before ? this.#peopleIn(before) : [], this.#peopleIn(after));
    const outcome = game.outcome(state);
    if (outcome && !(before && game.outcome(before.state))) await recordOutcome(db, after, outcome, now);
  }

  /** Asking the tables what went wrong spares us each database's error codes. */
  async #conflictIn(changes: readonly Change[], clickId?: string): Promise<Denial | 'outrun' | undefined> {
    if (clickId && (await this.hasClick(clickId))) return { reason: 'duplicate' };
    for (const change of changes) {
      const { before, after } = change;
      const stored = await this.find(after.id);
      if (stored?.version !== before?.version) return before ? 'outrun' : { reason: 'duplicate' };
      if (!this.#takesChannel(change)) continue;
      const holder = await store.selectHolder(this.#db, after.place.channelId, after.kind);
      if (holder) return { reason: 'channel-held', holder: this.#parse(holder), match: changes[0]?.before };
    }
    return undefined;
  }

  #takesChannel({ before, after }: Change): boolean {
    const holds = ({ kind, state }: Match): boolean => this.#games[kind].stage(state) === 'playing';
    return holds(after) && !(before && holds(before));
  }

  #parse(row: MatchRow): Match {
    return parseMatch({ ...row, screen: this.notes.screenOf(row.id) ?? row.screen });
  }

  #peopleIn({ kind, state }: Match): string[] {
    const people = this.#games[kind].players(state).filter(({ id, isComputer }) => !isComputer && id !== FORGOTTEN.id);
    return people.map(({ id }) => id);
  }
}
