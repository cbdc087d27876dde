import { existsSync } from 'node:fs';
import { copyStore } from '../store/copy.js';
import { backUpSqlite } from '../store/sqlite-file.js';
import type { Environment } from './environment.js';
import { openStore } from './open-store.js';
import { postgresIn, sqliteIn } from './settings.js';
import { fixFor } from './store-fixes.js';
import { messageOf, UsageError } from './usage-error.js';

export function backUp(environment: Environment, copy: string): void {
  if (postgresIn(environment))
    throw new UsageError('DATABASE_URL is set, so the data is in PostgreSQL. Back it up with pg_dump.');
  const { file } = existingSqlite(environment);
  try {
    backUpSqlite(file, copy);
  } catch (error) {
    const fix = fixFor(error) ?? 'Name a new file in a folder that exists.';
    throw new UsageError(`Cannot save ${file} as ${copy} (${messageOf(error)}). ${fix}`);
  }
  console.log(`Saved ${file} as ${copy}.`);
}

export async function copyToPostgres(environment: Environment): Promise<void> {
  const postgres = postgresIn(environment);
  if (!postgres) throw new UsageError('Set DATABASE_URL to the empty PostgreSQL database to copy into.');
  const [{ db: from }, { db: to }] = await Promise.all([openStore(existingSqlite(environment)), openStore(postgres)]);
  const rows = await copyStore(from, to).finally(() => Promise.all([from.destroy(), to.destroy()]));
  if (rows === 'not-empty')
    throw new UsageError('That PostgreSQL database already holds data, so nothing was copied. Use an empty one.');
  console.log(`Copied ${rows} rows. The SQLite file is unchanged.`);
}

function existingSqlite(environment: Environment): { file: string } {
  const sqlite = sqliteIn(environment);
  if (!existsSync(sqlite.file))
    throw new UsageError(`There is no ${sqlite.file}. Set DATA_DIR to the bot's data folder.`);
  return sqlite;
}
