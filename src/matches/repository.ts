import type { Logger } from 'pino';
import { isPerson } from '../games/players.js';
import type { Hold, Rules } from '../games/rules.js';
import { hasClick, insertClick } from '../store/clicks.js';
import { deleteHold, deleteHoldsOf, insertHold, selectHolders } from '../store/holds.js';
import * as store from '../store/matches.js';
import type { Database, MatchRow } from '../store/schema.js';
import type { Transact } from '../store/transactions.js';
import { transactionsOn } from '../store/transactions.js';
import type { Change, Channel, Match, Refusal } from './match.js';
import { recordOutcome } from './records/record.js';
import { changingColumns, matchFromRow, rowFromMatch } from './rows.js';
import type { StoredGame } from './stored-game.js';
import { gameOf } from './stored-game.js';
import { WriteBehind } from './write-behind.js';

/** `outdated` means that another process changed the match first, so the move must be judged again. */
type Conflict = Refusal | 'outdated';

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
export class MatchRepository {
  readonly writeBehind: WriteBehind;
  readonly #db: Database;
  readonly #transact: Transact;
  readonly #games: readonly StoredGame[];
  readonly #now: () => number;
  readonly #log: Logger;

  constructor(db: Database, games: readonly StoredGame[], now: () => number, log: Logger) {
    this.#transact = transactionsOn(db);
    this.writeBehind = new WriteBehind(this.#transact);
    this.#db = db;
    this.#games = games;
    this.#now = now;
    this.#log = log;
  }

  rulesOf(match: { kind: string }): Rules {
    return gameOf(this.#games, match).rules;
  }

  /** If `known` is still the stored version, its state is used again, with all that its views have worked out. */
  async find(id: string, known?: Match): Promise<Match | undefined> {
    const row = await store.selectMatch(this.#db, id);
    if (row && row.version === known?.version) return { ...known, messages: this.#messagesOf(row) };
    return row && (await this.#read([row]))[0];
  }

  async hasMovedOn({ id, version }: Match): Promise<boolean> {
    return ((await store.selectVersion(this.#db, id)) ?? version) > version;
  }

  /** The matches that this user can see in a channel and its threads. One is open until its ending has been shown. */
  async openIn({ guildId, id }: Channel, userId: string): Promise<Match[]> {
    const rows = await store.selectOpenIn(this.#db, guildId, id, userId);
    return this.#read(rows.filter((row) => !this.writeBehind.isClosed(row.id, row.version)));
  }

  async openOf(userId: string): Promise<Match[]> {
    return this.#read(await store.selectOpenOf(this.#db, userId));
  }

  /** Rewrites the state of each of this person's closed matches that had three or more players, another person among them. */
  async takeOutOfCrowded(userId: string, without: (state: object) => object): Promise<void> {
    const shared = await this.#read(await store.selectCrowdedOf(this.#db, userId, 2));
    for (const { id, state, version } of shared.filter(
      (match) => this.rulesOf(match).players(match.state).length > 2,
    )) {
      if (
        await store.updateMatch(this.#db, id, version, { state: JSON.stringify(without(state)), version: version + 1 })
      )
        await store.updatePlayers(this.#db, id, [userId], []);
    }
  }

  hasClick(clickId: string): Promise<boolean> {
    return hasClick(this.#db, clickId);
  }

  /** All or nothing. Returns the matches as they are now stored. */
  async commit(changes: readonly Change[], clickId?: string): Promise<Match[] | Conflict> {
    try {
      return await this.#transact(async (transaction) => {
        if (clickId && !(await insertClick(transaction, clickId, this.#now())))
          throw new Rollback({ kind: 'duplicate' });
        const stored: Match[] = [];
        for (const change of changes) stored.push(await this.#write(transaction, change));
        return stored;
      });
    } catch (error) {
      if (!(error instanceof Rollback)) throw error;
      if (!Array.isArray(error.conflict)) return error.conflict;
      // The holder may have ended before we could look, or have been set aside.
      const holders = await this.#read(error.conflict);
      return holders.length > 0 ? { kind: 'held', holders, match: changes[0]?.before } : 'outdated';
    }
  }

  /** The match goes on without them. */
  releaseHolds({ id }: Match): Promise<void> {
    return deleteHoldsOf(this.#db, id);
  }

  async #write(db: Database, change: Change): Promise<Match> {
    const { before, after } = change;
    const { rules, record } = gameOf(this.#games, after);
    const peopleIn = (match?: Match): string[] =>
      (match ? rules.players(match.state) : []).filter(isPerson).map(({ id }) => id);
    await this.#writeRow(db, change);
    await this.#writeHolds(db, change);
    await store.updatePlayers(db, after.id, peopleIn(before), peopleIn(after));
    const reason = await record?.(db, change);
    if (reason) throw new Rollback({ kind: 'judged', reason, match: before ?? after });
    const outcome = rules.outcome(after.state);
    if (!outcome || (before && rules.outcome(before.state))) return after;
    const scoring = await recordOutcome(db, after, outcome, this.#now());
    await store.updateMatch(db, after.id, after.version, { scoring: JSON.stringify(scoring) });
    return { ...after, scoring };
  }

  async #writeRow(db: Database, { before, after }: Change): Promise<void> {
    if (!before) {
      if (!(await store.insertMatch(db, rowFromMatch(after, this.#now())))) throw new Rollback({ kind: 'duplicate' });
    } else if (!(await store.updateMatch(db, after.id, before.version, changingColumns(after, this.#now())))) {
      throw new Rollback('outdated');
    }
  }

  async #writeHolds(db: Database, { before, after }: Change): Promise<void> {
    const [had, wanted] = [before ? this.#holdsOf(before) : [], this.#holdsOf(after)];
    const missingFrom = (holds: Hold[]) => (hold: Hold) => holds.every(({ name }) => name !== hold.name);
    for (const { name } of had.filter(missingFrom(wanted))) await deleteHold(db, name, after.id);
    // A game that is rescued from a closed thread is never turned away.
    const isRelocating = before !== undefined && before.channel.id !== after.channel.id;
    for (const { name, limit } of wanted.filter(missingFrom(had))) {
      if (!(await insertHold(db, name, limit, after.id)) && !isRelocating)
        throw new Rollback(await selectHolders(db, name));
    }
  }

  /** Other people cannot see a private match, so it is in nobody's way. */
  #holdsOf(match: Match): Hold[] {
    const holds = match.isPrivate ? [] : this.rulesOf(match).holds(match.state);
    return holds.map(({ name, limit }) => ({ name: `${match.channel.id} ${name}`, limit }));
  }

  #messagesOf({ id, messages }: MatchRow): string {
    return this.writeBehind.messagesOf(id) ?? messages;
  }

  /** A row that cannot be read is set aside and named once, so that it harms no other. */
  async #read(rows: readonly MatchRow[]): Promise<Match[]> {
    const matches: Match[] = [];
    for (const row of rows.filter((one) => !store.isSetAside(one))) {
      try {
        matches.push(matchFromRow({ ...row, messages: this.#messagesOf(row) }, this.rulesOf(row)));
      } catch (err) {
        await deleteHoldsOf(this.#db, row.id);
        if (await store.setAside(this.#db, row, this.#now()))
          this.#log.error(
            { err, match: row.id },
            'A stored game cannot be read. It is set aside, and deleted in seven days',
          );
      }
    }
    return matches;
  }
}
