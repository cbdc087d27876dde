import { setImmediate as nextEventLoopTurn } from 'node:timers/promises';
import { CompiledQuery, SqliteAdapter } from 'kysely';
import { StoreError } from './error.js';
import type { Database } from './schema.js';

type Job<Result> = (transaction: Database) => Promise<Result>;

/** Runs a job all or nothing, and settles once what it wrote is durable. */
export type Transact = <Result>(job: Job<Result>) => Promise<Result>;

const SAVE = CompiledQuery.raw('savepoint job');
const UNDO = CompiledQuery.raw('rollback to job');
const RELEASE = CompiledQuery.raw('release job');

export function isSqlite(db: Database): boolean {
  return db.getExecutor().adapter instanceof SqliteAdapter;
}

/** PostgreSQL groups the commits of its connections by itself. */
export function transactionsOn(db: Database): Transact {
  return isSqlite(db) ? sharingCommits(db) : (job) => db.transaction().execute(job);
}

/** A commit blocks the event loop until the disk has it, so the jobs of one turn share one. */
function sharingCommits(db: Database): Transact {
  let next: { readonly jobs: Job<void>[]; readonly committed: Promise<void> } | undefined;

  async function commit(jobs: readonly Job<void>[]): Promise<void> {
    await nextEventLoopTurn();
    next = undefined;
    await db.transaction().execute(async (transaction) => {
      for (const job of jobs) await job(transaction);
    });
  }

  return async <Result>(job: Job<Result>): Promise<Result> => {
    const jobs = next?.jobs ?? [];
    next ??= { jobs, committed: commit(jobs) };
    const { committed } = next;
    const ran = new Promise<PromiseSettledResult<Result>>((resolve) =>
      jobs.push(async (transaction) => resolve(await inSavepoint(transaction, job))),
    );
    await committed;
    const outcome = await ran;
    if (outcome.status === 'rejected') throw outcome.reason;
    return outcome.value;
  };
}

/** A job that throws undoes only itself. If the store fails, they all do. */
async function inSavepoint<Result>(transaction: Database, job: Job<Result>): Promise<PromiseSettledResult<Result>> {
  await transaction.executeQuery(SAVE);
  const [outcome] = await Promise.allSettled([job(transaction)]);
  if (outcome.status === 'rejected') {
    if (outcome.reason instanceof StoreError) throw outcome.reason;
    await transaction.executeQuery(UNDO);
  }
  await transaction.executeQuery(RELEASE);
  return outcome;
}
