import type { Logger } from 'pino';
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
  /** A list is of the matches that hold what is wanted. */
  readonly conflict: Conflict | MatchRow[];

  constructor(conflict: Conflict | MatchRow[]) {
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
  readonly #log: Logger;

  constructor(db: Database, games: Games, now: () => number, log: Logger) {
    this.notes = new Notes(db);
    this.#db = db;
    this.#games = games;
    this.#now = now;
    this.#log = log;
  }

  async find(id: string): Promise<Match | undefined> {
    const row = await store.selectMatch(this.#db, id);
    return row && (await this.#read([row]))[0];
  }

  /** The matches that have not ended, or whose ending has not been shown: in a channel and its threads, or a server. */
  async openIn({ guildId, channelId }: Place, within: 'channel' | 'server'): Promise<Match[]> {
    const rows = await store.selectOpenIn(this.#db, guildId, within === 'server' && guildId ? undefined : channelId);
    return this.#read(rows.filter(({ id, version }) => !this.notes.isClosed(id, version)));
  }

  async openOf(userId: string): Promise<Match[]> {
    return this.#read(await store.selectOpenOf(this.#db, userId));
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
        for (const change of changes) await this.#write(transaction, change);
      });
      return undefined;
    } catch (error) {
      if (!(error instanceof Rollback)) throw error;
      if (!Array.isArray(error.conflict)) return error.conflict;
      // The holder may have ended before we could look, or have been set aside.
      const holders = await this.#read(error.conflict);
      return holders.length > 0 ? { reason: 'held', holders, match: changes[0]?.before } : 'outdated';
    }
  }

  /** The match goes on without them. */
  async releaseHolds(match: Match): Promise<void> {
    for (const { name } of this.#holdsOf(match)) await deleteHold(this.#db, name, match.id);
  }

  async #write(db: Database, change: Change): Promise<void> {
    const { before, after } = change;
    const game = this.#games[after.kind];
    await this.#writeRow(db, change);
    await this.#writeHolds(db, change);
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

  async #writeHolds(db: Database, { before, after }: Change): Promise<void> {
    const [had, wanted] = [before ? this.#holdsOf(before) : [], this.#holdsOf(after)];
    const missingFrom = (holds: Hold[]) => (hold: Hold) => holds.every(({ name }) => name !== hold.name);
    for (const { name } of had.filter(missingFrom(wanted))) await deleteHold(db, name, after.id);
    // A game that is rescued from a closed thread is never turned away.
    const isRelocating = before !== undefined && before.place.channelId !== after.place.channelId;
    for (const { name, limit } of wanted.filter(missingFrom(had))) {
      if (!(await insertHold(db, name, limit, after.id)) && !isRelocating)
        throw new Rollback(await selectHolders(db, name));
    }
  }

  #holdsOf({ kind, state, place }: Match): Hold[] {
    return this.#games[kind].holds(state).map(({ name, limit }) => ({ name: `${place.channelId} ${name}`, limit }));
  }

  /** A row that cannot be read is set aside and named once, so that it harms no other. */
  async #read(rows: readonly MatchRow[]): Promise<Match[]> {
    const matches: Match[] = [];
    for (const row of rows.filter((one) => !store.isSetAside(one))) {
      try {
        const match = parseMatch({ ...row, screen: this.notes.screenOf(row.id) ?? row.screen });
        JSON.parse(match.screen);
        this.#peopleIn(match);
        matches.push(match);
      } catch (err) {
        if (await store.setAside(this.#db, row, this.#now()))
          this.#log.error(
            { err, match: row.id },
            'A stored game cannot be read. It is set aside, and deleted in seven days',
          );
      }
    }
    return matches;
  }

  #peopleIn({ kind, state }: Match): string[] {
    return peopleAmong(this.#games[kind].players(state)).map(({ id }) => id);
  }
}
