import { Socket } from 'node:net';
import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient, sql } from 'kysely';
import pg from 'pg';
import { StoreError } from './error.js';
import { migrate, type OpenedStore } from './migrate.js';
import type { Database } from './schema.js';

const CONNECT_MS = 5000;
const SILENCE_MS = 20_000;
/** Any number that no other program on the database locks. */
const MIGRATION_LOCK = 20_270_102;

/** Each end gives up on a connection whose other end has been silent for `silenceMs`. */
export async function openPostgres(
  url: string,
  onError: (error: StoreError) => void,
  silenceMs = SILENCE_MS,
): Promise<OpenedStore> {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_MS,
    // A connection that is merely unused must be closed before it looks dead.
    idleTimeoutMillis: silenceMs / 2,
    stream: () => socketThatGivesUp(silenceMs),
  });
  // Unheard, an error on a connection kills the process.
  pool.on('connect', (client) => client.on('error', (error) => onError(new StoreError(error))));
  // The pool repeats what its idle clients have already said.
  pool.on('error', () => {});
  const db: Database = new Kysely({ dialect: new PostgresDialect({ pool: forKysely(pool, onError, silenceMs) }) });
  try {
    const was = await db.transaction().execute(async (transaction) => {
      await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(transaction);
      return migrate(transaction);
    });
    return { db, was };
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

/** Reports each failure as a `StoreError`. Sets nothing beyond a transaction, since a pooler shares its sessions. */
function forKysely(pool: pg.Pool, onError: (error: StoreError) => void, silenceMs: number): PostgresPool {
  // Or a process that is cut off in mid-transaction would keep its games locked for hours.
  const begin = `begin; set local idle_in_transaction_session_timeout = ${silenceMs}`;
  const report = (cause: unknown): never => {
    const error = new StoreError(cause);
    onError(error);
    throw error;
  };
  return {
    end: () => pool.end(),
    async connect() {
      const client = await pool.connect().catch(report);
      const query = (text: string, parameters: unknown[]): Promise<unknown> =>
        client.query(text === 'begin' ? begin : text, parameters).catch(report);
      return { query, release: client.release } as PostgresPoolClient;
    },
  };
}

/** pg's own `query_timeout` would hand the dead connection back to the pool, to stall the next query too. */
function socketThatGivesUp(silenceMs: number): Socket {
  const socket = new Socket();
  return socket.setTimeout(silenceMs, () => socket.destroy(new Error('PostgreSQL has stopped answering')));
}
