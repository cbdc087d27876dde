import { Socket } from 'node:net';
import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { StoreError } from './error.js';
import { migrate } from './migrate.js';
import type { Database } from './schema.js';

const CONNECT_MS = 5000;
const SILENCE_MS = 20_000;

/** Each end gives up on a connection whose other end has been silent for `silenceMs`. */
export async function openPostgres(
  url: string,
  onConnectionLost: (error: Error) => void,
  silenceMs = SILENCE_MS,
): Promise<Database> {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_MS,
    // A connection that is merely unused must be closed before it looks dead.
    idleTimeoutMillis: silenceMs / 2,
    stream: () => socketThatGivesUp(silenceMs),
  });
  pool.on('connect', (client) => {
    // Unheard, an error on a connection kills the process.
    client.on('error', onConnectionLost);
    // Or a process that is cut off in mid-transaction would keep its games locked for hours.
    client.query(`set idle_in_transaction_session_timeout = ${silenceMs}`).catch(onConnectionLost);
  });
  // The pool repeats what its idle clients have already said.
  pool.on('error', () => {});
  const db: Database = new Kysely({ dialect: new PostgresDialect({ pool: forKysely(pool) }) });
  try {
    await migrate(db);
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return db;
}

/** Reports each failure as a `StoreError`. */
function forKysely(pool: pg.Pool): PostgresPool {
  const report = (error: unknown): never => {
    throw new StoreError(error);
  };
  return {
    end: () => pool.end(),
    async connect() {
      const client = await pool.connect().catch(report);
      const query = (text: string, parameters: unknown[]): Promise<unknown> =>
        client.query(text, parameters).catch(report);
      return { query, release: client.release } as PostgresPoolClient;
    },
  };
}

/** pg's own `query_timeout` would hand the dead connection back to the pool, to stall the next query too. */
function socketThatGivesUp(silenceMs: number): Socket {
  const socket = new Socket();
  return socket.setTimeout(silenceMs, () => socket.destroy(new Error('PostgreSQL has stopped answering')));
}
