import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { expect, inject, onTestFinished, test, vi } from 'vitest';
import { openStore } from '../../src/cli/open-store.js';
import { KEYS } from '../../src/store/schema.js';
import { emptyDatabase } from '../support/postgres.js';
import { releasedStore } from '../support/released-store.js';
import { scratch } from '../support/scratch.js';

/** Format 1 had the same tables in both databases. */
async function copyToPostgres(file: string) {
  const url = await emptyDatabase(inject('postgres'));
  const [sqlite, client] = [new Sqlite(file), new pg.Client(url)];
  await client.connect();
  for (const { name, type, sql } of sqlite
    .prepare('select * from sqlite_schema where sql is not null order by type desc')
    .all()) {
    await client.query(sql);
    for (const row of type === 'table' ? sqlite.prepare(`select * from ${name}`).raw().all() : [])
      await client.query(`insert into ${name} values (${row.map((_, index) => `$${index + 1}`)})`, row);
  }
  sqlite.close();
  await client.end();
  return url;
}

test('a PostgreSQL store of format 1 becomes just what a SQLite one does', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const file = releasedStore(scratch(), 'format-1-every-phase');
  const url = await copyToPostgres(file);
  const contents = [];
  for (const store of [{ file }, { url }]) {
    const { db, was } = await openStore(store);
    const tables = await Promise.all(Object.keys(KEYS).map((table) => db.selectFrom(table).selectAll().execute()));
    // Each store draws its own secret.
    contents.push([
      was,
      tables.map((rows) => rows.map(({ secret: _, digest: __, ...row }) => JSON.stringify(row)).sort()),
    ]);
    await db.destroy();
  }
  expect(contents[1]).toEqual(contents[0]);
  expect([contents[0][0], contents[0][1][0].length > 30]).toEqual(['older', true]);
});
