import { type Game, type GameKind, type Hold, peopleAmong } from '../games/game.js';
import { deleteHold, insertHold, selectHolders } from '../store/holds.js';
import * as store from '../store/matches.js';
import type { Database, MatchRow } from '../store/schema.js';
import { type Change, type Denial, type Match, type Place, parseMatch } from './match.js';
import { Notes } from './notes.js';
import { recordOutcome } from './record.js';

export type Games = Readonly<Record<GameKind, Game>>;

/** `outdated` means that another process changed the match first, so the move must be judged again. */
type Conflict = Denial | 'outdated';

/** Thrown to undo a transaction. */
class Rollback extends Error {
  readonly conflict: Conflict;

  constructor(conflict: Conflict) {
    super();
    this.conflict = conflict;
  }
}

/** Reads and writes matches. The database's own keys decide every race, so they hold across processes. */
export class Ledger {
  readonly notes: Notes;
  readonly #db: Database;
  readonly #games: Games;
  readonly #now: () => number;

  constructor(db: Database, games: Games, now: () => number) {
    this.notes = new Notes(db);
    this.#db = db;
    this.#games = games;
    this.#now = now;
  }

  async find(id: string): Promise<Match | undefined> {
    const row = await store.selectMatch(this.#db, id);
    return row && this.#parse(row);
  }

  /** The matches that have not ended, or whose ending has not been shown: in a channel and its threads, or a server. */
  async openIn({ guildId, channelId }: Place, within: 'channel' | 'server'): Promise<Match[]> {
    const rows = await store.selectOpenIn(this.#db, guildId, within === 'server' && guildId ? undefined : channelId);
    return rows.filter(({ id, version }) => !this.notes.isClosed(id, version)).map((row) => this.#parse(row));
  }

  hasClick(clickId: string): Promise<boolean> {
    return store.hasClick(this.#db, clickId);
  }

  /** All or nothing. */
  async commit(changes: readonly Change[], clickId?: string): Promise<Conflict | undefined> {
    try {
      await this.#db.transaction().execute(async (transaction) => {
        if (clickId && !(await store.insertClick(transaction, clickId, this.#now())))
          throw new Rollback({ reason: 'duplicate' });
        for (const change of changes) await this.#write(transaction, change, changes[0]?.before);
      });
      return undefined;
    } catch (error) {
      if (error instanceof Rollback) return error.conflict;
      throw error;
    }
  }

  /** The match goes on without them. */
  async releaseHolds(match: Match): Promise<void> {
    for (const { name } of this.#holdsOf(match)) await deleteHold(this.#db, name, match.id);
  }

  /** `moved` is the match in which the move was made, if any. */
  async #write(db: Database, change: Change, moved: Match | undefined): Promise<void> {
    const { before, after } = change;
    const game = this.#games[after.kind];
    await this.#writeRow(db, change);
    const holders = await this.#writeHolds(db, change);
    // The holder may have ended before we could look.
    if (holders) throw new Rollback(holders.length > 0 ? { reason: 'held', holders, match: moved } : 'outdated');
    await store.updateSeats(db, after.id, before ? this.#peopleIn(before) : [], this.#peopleIn(after));
    const outcome = game.outcome(after.state);
    if (outcome && !(before && game.outcome(before.state))) await recordOutcome(db, after, outcome, this.#now());
  }

  async #writeRow(db: Database, { before, after }: Change): Promise<void> {
    const { id, kind, place, state, version, screen, sequelId, isExited } = after;
    const changes = {
      channel_id: place.channelId,
      parent_id: place.parentId,
      state: JSON.stringify(state),
      version,
      sequel_id: sequelId,
      is_exited: isExited ? 1 : 0,
      is_open: 1,
      updated_at: this.#now(),
    } as const;
    if (before) {
      if (!(await store.updateMatch(db, id, before.version, changes))) throw new Rollback('outdated');
    } else if (!(await store.insertMatch(db, { id, kind, guild_id: place.guildId, screen, ...changes }))) {
      throw new Rollback({ reason: 'duplicate' });
    }
  }

  /** Returns the matches that are in the way, if a hold cannot be had. */
  async #writeHolds(db: Database, { before, after }: Change): Promise<Match[] | undefined> {
    const [had, wanted] = [before ? this.#holdsOf(before) : [], this.#holdsOf(after)];
    const missingFrom = (holds: Hold[]) => (hold: Hold) => holds.every(({ name }) => name !== hold.name);
    for (const { name } of had.filter(missingFrom(wanted))) await deleteHold(db, name, after.id);
    // A game that is rescued from a closed thread is never turned away.
    const isRelocating = before !== undefined && before.place.channelId !== after.place.channelId;
    for (const { name, limit } of wanted.filter(missingFrom(had))) {
      if (!(await insertHold(db, name, limit, after.id)) && !isRelocating)
        return (await selectHolders(db, name)).map((row) => this.#parse(row));
    }
    return undefined;
  }

  #holdsOf({ kind, state, place }: Match): Hold[] {
    return this.#games[kind].holds(state).map(({ name, limit }) => ({ name: `${place.channelId} ${name}`, limit }));
  }

  #parse(row: MatchRow): Match {
    return parseMatch({ ...row, screen: this.notes.screenOf(row.id) ?? row.screen });
  }

  #peopleIn({ kind, state }: Match): string[] {
    return peopleAmong(this.#games[kind].players(state)).map(({ id }) => id);
  }
}
