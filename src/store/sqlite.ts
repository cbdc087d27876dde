import Sqlite from 'better-sqlite3';
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely';
import { StoreError } from './error.js';
import { migrate, type OpenedStore } from './migrate.js';
import type { Database } from './schema.js';
import { assertIntact, createPrivately } from './sqlite-file.js';

export const IN_MEMORY = ':memory:';

/** Waiting for a lock blocks the event loop, so it is brief once players are being served. */
const BUSY_MS = { starting: 10_000, serving: 100 };

export async function openSqlite(file: string, onError: (error: StoreError) => void): Promise<OpenedStore> {
  if (file !== IN_MEMORY) await createPrivately(file);
  const sqlite = new Sqlite(file, { timeout: BUSY_MS.starting });
  const db: Database = new Kysely({ dialect: new SqliteDialect({ database: forKysely(sqlite, onError) }) });
  try {
    assertIntact(sqlite);
    // Without this, what `/forget` deletes stays readable in the file's free pages.
    sqlite.pragma('secure_delete = ON');
    // Shards may share one file.
    sqlite.exec('begin immediate');
    const was = await migrate(db);
    sqlite.exec('commit');
    // Format 1 left deleted names in free pages.
    if (was === 'older') sqlite.exec('vacuum; pragma wal_checkpoint(truncate)');
    // The driver's 16 MB would only repeat what the system caches.
    sqlite.pragma('cache_size = -2000');
    sqlite.pragma('journal_mode = WAL');
    sqlite.pragma('synchronous = FULL');
    // Moves rewrite the same few pages, so a longer log is copied back with far fewer writes.
    sqlite.pragma('wal_autocheckpoint = 8000');
    sqlite.pragma(`busy_timeout = ${BUSY_MS.serving}`);
    return { db, was };
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

/** Prepares each statement once, which Kysely would do at every use, and reports each failure as a `StoreError`. */
function forKysely(sqlite: Sqlite.Database, onError: (error: StoreError) => void): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  const reported = <Result>(call: () => Result): Result => {
    try {
      return call();
    } catch (cause) {
      if (!(cause instanceof Sqlite.SqliteError)) throw cause;
      const error = new StoreError(cause);
      onError(error);
      throw error;
    }
  };
  const prepare = (text: string): SqliteStatement => {
    const statement = reported(() => sqlite.prepare(text));
    // On a full disk SQLite rolls back by itself, and a second rollback would fail and hide the cause.
    const isNeeded = (): boolean => text !== 'rollback' || sqlite.inTransaction;
    return {
      reader: statement.reader,
      all: (parameters) => reported(() => statement.all(parameters)),
      run: (parameters) =>
        isNeeded() ? reported(() => statement.run(parameters)) : { changes: 0, lastInsertRowid: 0 },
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
