import { chmodSync, closeSync, mkdirSync, openSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely';
import { StoreError } from './error.js';
import { migrate } from './migrate.js';
import type { Database } from './schema.js';

export const IN_MEMORY = ':memory:';

/** Waiting for a lock blocks the event loop, so it is brief once players are being served. */
const BUSY_MS = { starting: 10_000, serving: 100 };

export async function openSqlite(file: string): Promise<Database> {
  if (file !== IN_MEMORY) createPrivately(file);
  const sqlite = new Sqlite(file, { timeout: BUSY_MS.starting });
  const db: Database = new Kysely({ dialect: new SqliteDialect({ database: forKysely(sqlite) }) });
  try {
    // Without this, what `/forget` deletes stays readable in the file's free pages.
    sqlite.pragma('secure_delete = ON');
    // Kysely neither locks SQLite nor wraps its migrations, and shards may share one file.
    sqlite.exec('begin immediate');
    const applied = await migrate(db);
    sqlite.exec('commit');
    // Older formats left deleted names in free pages.
    if (applied.length > 0) sqlite.exec('vacuum; pragma wal_checkpoint(truncate)');
    sqlite.pragma('journal_mode = WAL');
  } catch (error) {
    sqlite.close();
    throw error;
  }
  sqlite.pragma('synchronous = FULL');
  sqlite.pragma(`busy_timeout = ${BUSY_MS.serving}`);
  return db;
}

/** A consistent copy, also while a bot is writing. */
export function backUpSqlite(file: string, copy: string): void {
  const sqlite = new Sqlite(file, { fileMustExist: true });
  try {
    closeSync(openSync(copy, 'wx', 0o600));
    sqlite.prepare('vacuum into ?').run(copy);
  } finally {
    sqlite.close();
  }
}

/** Prepares each statement once, which Kysely would do at every use, and reports each failure as a `StoreError`. */
function forKysely(sqlite: Sqlite.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  const prepare = (text: string): SqliteStatement => {
    const statement = reported(() => sqlite.prepare(text));
    return {
      reader: statement.reader,
      all: (parameters) => reported(() => statement.all(parameters)),
      run: (parameters) => reported(() => statement.run(parameters)),
      iterate: (parameters) => statement.iterate(parameters),
    };
  };
  return {
    close: () => sqlite.close(),
    prepare(text: string) {
      const statement = statements.get(text) ?? prepare(text);
      statements.set(text, statement);
      return statement;
    },
  };
}

function reported<Result>(call: () => Result): Result {
  try {
    return call();
  } catch (error) {
    throw error instanceof Sqlite.SqliteError ? new StoreError(error) : error;
  }
}

/** SQLite gives its side files the mode of the main one. */
function createPrivately(file: string): void {
  const folder = dirname(file);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  closeSync(openSync(file, 'a', 0o600));
  chmodSync(file, 0o600);
  // A folder that also holds other things, such as a home directory, is not ours to lock.
  const isOnlyOurs = readdirSync(folder).every((name) => name.startsWith(basename(file)));
  if (isOnlyOurs && statSync(folder).uid === process.getuid?.()) chmodSync(folder, 0o700);
}
