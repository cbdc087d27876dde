import type { SelectQueryBuilder } from 'kysely';
import { insertIfNew } from './insert.js';
import { isRemoved } from './removals.js';
import type { Database, Tables } from './schema.js';
import { KEYS } from './schema.js';

type Try = Tables['daily_tries'];
type Entry = Tables['daily_entries'];

export const DAILY_TABLES = ['daily_tries', 'daily_entries', 'daily_shares'] as const;

/** Today's and yesterday's, where they exist. */
export async function selectTries(
  db: Database,
  userId: string,
  day: number,
): Promise<{ today?: Try; yesterday?: Try }> {
  const rows = await db
    .selectFrom('daily_tries')
    .selectAll()
    .where('user_id', '=', userId)
    .where('day', '>=', day - 1)
    .execute();
  return { today: rows.find((row) => row.day === day), yesterday: rows.find((row) => row.day === day - 1) };
}

export async function insertTry(db: Database, row: Try): Promise<void> {
  await db.insertInto('daily_tries').values(row).execute();
}

/** It goes on the board of every place where the try has been opened. */
export async function finishTry(db: Database, { user_id, day, cost, streak }: Omit<Try, 'match_id'>): Promise<void> {
  await db
    .updateTable('daily_tries')
    .set({ cost, streak })
    .where((row) => row.and({ user_id, day }))
    .execute();
  await db
    .updateTable('daily_entries')
    .set({ cost })
    .where((row) => row.and({ user_id, day }))
    .execute();
}

/** Notes that a try has been opened in this place. */
export async function upsertEntry(
  db: Database,
  entry: Pick<Entry, 'user_id' | 'day' | 'scope' | 'name'>,
): Promise<void> {
  const { user_id, day, scope, name } = entry;
  const cost = db
    .selectFrom('daily_tries')
    .select('cost')
    .where((row) => row.and({ user_id, day }));
  await db
    .insertInto('daily_entries')
    .values({ ...entry, cost, is_removed: (await isRemoved(db, scope, user_id)) ? 1 : 0 })
    .onConflict((conflict) => conflict.columns(KEYS.daily_entries).doUpdateSet({ name, cost }))
    .execute();
}

export function selectEntry(db: Database, key: Pick<Entry, 'user_id' | 'day' | 'scope'>): Promise<Entry | undefined> {
  return db
    .selectFrom('daily_entries')
    .selectAll()
    .where((row) => row.and(key))
    .executeTakeFirst();
}

/** The finished tries of one place and day, best first. */
export async function selectEntries(
  db: Database,
  key: Pick<Entry, 'day' | 'scope'>,
  offset: number,
  limit: number,
): Promise<Entry[]> {
  // Skipping rows inside the index alone keeps a deep page as quick as the first.
  const ids = await finished(db, key)
    .select('user_id')
    .orderBy('cost')
    .orderBy('user_id')
    .limit(limit)
    .offset(offset)
    .execute();
  const rows = await Promise.all(ids.map(({ user_id }) => selectEntry(db, { ...key, user_id })));
  return rows.filter((row) => row !== undefined);
}

/** How many have finished at each cost. */
export async function countByCost(
  db: Database,
  key: Pick<Entry, 'day' | 'scope'>,
): Promise<{ cost: number; people: number }[]> {
  const rows = await finished(db, key)
    .select(({ fn }) => ['cost', fn.countAll().as('people')])
    .groupBy('cost')
    .execute();
  return rows.map(({ cost, people }) => ({ cost: Number(cost), people: Number(people) }));
}

/** False if it has been shared there already. */
export function insertShare(db: Database, row: Tables['daily_shares']): Promise<boolean> {
  return insertIfNew(db, 'daily_shares', row);
}

export async function deleteShare(db: Database, key: Tables['daily_shares']): Promise<void> {
  await db
    .deleteFrom('daily_shares')
    .where((row) => row.and(key))
    .execute();
}

export async function deleteDailiesBefore(db: Database, day: number): Promise<void> {
  for (const table of DAILY_TABLES) await db.deleteFrom(table).where('day', '<', day).execute();
}

function finished(
  db: Database,
  key: Pick<Entry, 'day' | 'scope'>,
): SelectQueryBuilder<Tables, 'daily_entries', object> {
  return db
    .selectFrom('daily_entries')
    .where((row) => row.and({ ...key, is_removed: 0 }))
    .where('cost', 'is not', null);
}
