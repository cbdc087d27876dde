import { sql } from 'kysely';
import { type Database, KEYS, type Tables } from './schema.js';

const ROWS_PER_BATCH = 2000;
/** A probe is no data: any bot that has run on a store may have left one. */
const TABLES = (Object.keys(KEYS) as (keyof Tables)[]).filter((table) => table !== 'probes');

/** Copies one snapshot, all or nothing. Returns the number of rows, or refuses a target that holds any. */
export function copyStore(from: Database, to: Database): Promise<number | 'not-empty'> {
  return from.transaction().execute((source) =>
    to.transaction().execute(async (target) => {
      for (const table of TABLES) {
        if (await target.selectFrom(table).selectAll().limit(1).executeTakeFirst()) return 'not-empty';
      }
      let rows = 0;
      for (const table of TABLES) rows += await copyTable(source, target, table);
      return rows;
    }),
  );
}

async function copyTable(source: Database, target: Database, table: keyof Tables): Promise<number> {
  const key = sql.join(KEYS[table].map((column) => sql.ref(column)));
  const inOrder = source.selectFrom(table).selectAll().orderBy(key).limit(ROWS_PER_BATCH);
  let copied = 0;
  for (let batch = await inOrder.execute(); batch.length > 0; ) {
    await target.insertInto(table).values(batch).execute();
    copied += batch.length;
    const last: Record<string, unknown> = { ...batch.at(-1) };
    const lastKey = sql.join(KEYS[table].map((column) => last[column]));
    batch = await inOrder.where(sql<boolean>`(${key}) > (${lastKey})`).execute();
  }
  return copied;
}
