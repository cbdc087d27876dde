import { sql } from 'kysely';
import { DAILY_TABLES } from './daily.js';
import type { Database } from './schema.js';
import { isSqlite } from './transactions.js';

/** So that no one call is long. */
const DELETES_AT_ONCE = 200;

/** Deletes some of each. True if there may be more. */
export async function deleteOld(db: Database, before: { matches: number; clicks: number }): Promise<boolean> {
  const oldMatches = db
    .selectFrom('matches')
    .select('id')
    .where(sql<boolean>`(is_open = 0 or is_idle = 1)`)
    .where('updated_at', '<', before.matches);
  const ids = (await oldMatches.limit(DELETES_AT_ONCE).execute()).map(({ id }) => id);
  await deleteMatches(db, ids);
  const oldClicks = db
    .selectFrom('clicks')
    .select('interaction_id')
    .where('clicked_at', '<', before.clicks)
    .limit(DELETES_AT_ONCE);
  const { numDeletedRows } = await db
    .deleteFrom('clicks')
    .where('interaction_id', 'in', oldClicks)
    .executeTakeFirstOrThrow();
  return ids.length === DELETES_AT_ONCE || Number(numDeletedRows) === DELETES_AT_ONCE;
}

/** Deletes some of the matches that hold this person. True if there may be more. */
export async function deleteMatchesOf(db: Database, userId: string): Promise<boolean> {
  const rows = await db
    .selectFrom('match_players')
    .select('match_id')
    .where('user_id', '=', userId)
    .limit(DELETES_AT_ONCE)
    .execute();
  await deleteMatches(
    db,
    rows.map(({ match_id }) => match_id),
  );
  return rows.length === DELETES_AT_ONCE;
}

async function deleteMatches(db: Database, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await db.transaction().execute(async (transaction) => {
    await transaction.deleteFrom('matches').where('id', 'in', ids).execute();
    await transaction.deleteFrom('holds').where('match_id', 'in', ids).execute();
    await transaction.deleteFrom('match_players').where('match_id', 'in', ids).execute();
  });
}

export async function deleteRecordsOf(db: Database, userId: string): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    for (const table of [
      'people',
      'results',
      'standings',
      'rivalries',
      'fighter_uses',
      'podiums',
      ...DAILY_TABLES,
    ] as const) {
      await transaction.deleteFrom(table).where('user_id', '=', userId).execute();
    }
    await transaction.deleteFrom('rivalries').where('opponent_id', '=', userId).execute();
  });
  // SQLite's log would keep a readable copy of the deleted rows.
  if (isSqlite(db)) await sql`pragma wal_checkpoint(truncate)`.execute(db);
}
