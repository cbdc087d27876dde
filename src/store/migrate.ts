import { sql } from 'kysely';
import { format1 } from './migrations/format-1.js';
import { format2 } from './migrations/format-2.js';
import type { Database } from './schema.js';

const MIGRATIONS = { '0001': format1, '0002': format2 };

export class NewerFormatError extends Error {}

export interface OpenedStore {
  readonly db: Database;
  readonly was: 'new' | 'older' | 'current';
}

/**
 * The caller holds a transaction that keeps other processes out. Kysely's own migrator, whose table this is, takes a
 * lock that outlasts its transaction, and a connection pooler strands that.
 */
export async function migrate(db: Database): Promise<OpenedStore['was']> {
  await sql`create table if not exists kysely_migration (
    name varchar(255) not null primary key, "timestamp" varchar(255) not null)`.execute(db);
  const applied = (await sql<{ name: string }>`select name from kysely_migration`.execute(db)).rows.map(
    ({ name }) => name,
  );
  if (applied.some((name) => !(name in MIGRATIONS))) throw new NewerFormatError();
  const pending = Object.entries(MIGRATIONS).filter(([name]) => !applied.includes(name));
  for (const [name, migration] of pending) {
    await migration.up(db);
    await sql`insert into kysely_migration values (${name}, ${new Date().toISOString()})`.execute(db);
  }
  if (applied.length === 0) return 'new';
  return pending.length > 0 ? 'older' : 'current';
}
