import { type Database, KEYS, type PersonRow, type ResultRow, type RivalryRow, type StandingRow } from './schema.js';

/** In PostgreSQL this also locks the person's row, so that two of their games settle one after the other. */
export function upsertPerson(db: Database, scope: string, userId: string, name: string): Promise<PersonRow> {
  return db
    .insertInto('people')
    .values({ user_id: userId, scope, name })
    .onConflict((conflict) => conflict.columns(KEYS.people).doUpdateSet({ name }))
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function updatePerson(db: Database, row: PersonRow): Promise<void> {
  await db.updateTable('people').set(row).where('user_id', '=', row.user_id).where('scope', '=', row.scope).execute();
}

export async function insertResults(db: Database, rows: ResultRow[]): Promise<void> {
  await db.insertInto('results').values(rows).execute();
}

export async function upsertStanding(db: Database, row: StandingRow): Promise<void> {
  await db
    .insertInto('standings')
    .values(row)
    .onConflict((conflict) => conflict.columns(KEYS.standings).doUpdateSet(row))
    .execute();
}

export async function upsertRivalry(db: Database, row: RivalryRow): Promise<void> {
  await db
    .insertInto('rivalries')
    .values(row)
    .onConflict((conflict) => conflict.columns(KEYS.rivalries).doUpdateSet(row))
    .execute();
}

/** `fighters` holds no fighter twice. */
export async function countFighterUses(
  db: Database,
  scope: string,
  userId: string,
  fighters: readonly string[],
): Promise<void> {
  if (fighters.length === 0) return;
  await db
    .insertInto('fighter_uses')
    .values(fighters.map((fighter) => ({ user_id: userId, scope, fighter, uses: 1 })))
    .onConflict((conflict) =>
      conflict.columns(KEYS.fighter_uses).doUpdateSet((row) => ({ uses: row('fighter_uses.uses', '+', 1) })),
    )
    .execute();
}

export function selectPerson(db: Database, scope: string, userId: string): Promise<PersonRow | undefined> {
  return db
    .selectFrom('people')
    .selectAll()
    .where('user_id', '=', userId)
    .where('scope', '=', scope)
    .executeTakeFirst();
}

/** Of every game and season, oldest first. */
export async function selectStandings(db: Database, scope: string, userIds: string[]): Promise<StandingRow[]> {
  const rows = await db
    .selectFrom('standings')
    .selectAll()
    .where('user_id', 'in', userIds)
    .where('scope', '=', scope)
    .execute();
  return rows.sort((a, b) => a.season - b.season);
}

/** Every rivalry between two of these people, from both sides. */
export function selectRivalries(db: Database, scope: string, userIds: string[]): Promise<RivalryRow[]> {
  return db
    .selectFrom('rivalries')
    .selectAll()
    .where('user_id', 'in', userIds)
    .where('scope', '=', scope)
    .where('opponent_id', 'in', userIds)
    .execute();
}

/** Counts no further than `most`. */
export async function countRatedOpponents(
  db: Database,
  { user_id, scope, game }: StandingRow,
  most: number,
): Promise<number> {
  const rated = db
    .selectFrom('rivalries')
    .select('opponent_id')
    .where((row) => row.and({ user_id, scope, game, is_rated: 1 }));
  return (await rated.limit(most).execute()).length;
}

export function selectFavourite(
  db: Database,
  scope: string,
  userId: string,
): Promise<{ fighter: string; uses: number } | undefined> {
  return db
    .selectFrom('fighter_uses')
    .select(['fighter', 'uses'])
    .where('user_id', '=', userId)
    .where('scope', '=', scope)
    .orderBy('uses', 'desc')
    .orderBy('fighter')
    .executeTakeFirst();
}
