import type { InsertObject } from 'kysely';
import type { Database, Tables } from './schema.js';

/** False if its key is taken. The key settles a race between processes. */
export async function insertIfNew<Table extends keyof Tables>(
  db: Database,
  table: Table,
  row: InsertObject<Tables, Table>,
): Promise<boolean> {
  const insert = db
    .insertInto(table)
    .values(row)
    .onConflict((conflict) => conflict.doNothing());
  return Boolean((await insert.executeTakeFirstOrThrow()).numInsertedOrUpdatedRows);
}
