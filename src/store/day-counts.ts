import { insertIfNew } from './insert.js';
import { type Database, KEYS } from './schema.js';
import { keyedHash, newSecret } from './secrets.js';

/**
 * Counts one more use of each key on that day, and returns the totals in the same order.
 * Keys name people and must outlive their `/forget`, so only a hash is kept, under a secret that goes with the day.
 */
export async function countForDay(db: Database, day: number, keys: readonly string[]): Promise<number[]> {
  if (keys.length === 0) return [];
  const secret = await secretOf(db, day);
  const digests = keys.map((key) => keyedHash(secret, key));
  const rows = await db
    .insertInto('day_counts')
    .values(digests.map((digest) => ({ day, digest, uses: 1 })))
    .onConflict((conflict) =>
      conflict.columns(KEYS.day_counts).doUpdateSet((row) => ({ uses: row('day_counts.uses', '+', 1) })),
    )
    .returning(['digest', 'uses'])
    .execute();
  return digests.map((digest) => rows.find((row) => row.digest === digest)?.uses ?? 0);
}

export async function deleteDaysBefore(db: Database, day: number): Promise<void> {
  await db.deleteFrom('day_secrets').where('day', '<', day).execute();
  await db.deleteFrom('day_counts').where('day', '<', day).execute();
}

async function secretOf(db: Database, day: number): Promise<string> {
  const stored = await db.selectFrom('day_secrets').select('secret').where('day', '=', day).executeTakeFirst();
  if (stored) return stored.secret;
  await insertIfNew(db, 'day_secrets', { day, secret: newSecret() });
  return secretOf(db, day);
}
