import { insertIfNew } from './insert.js';
import type { Database } from './schema.js';
import { keyedHash, newSecret } from './secrets.js';

const SECRET = 'removals';

/** Takes someone off a server's boards, or puts them back. False if they already were. */
export function setRemoved(db: Database, scope: string, userId: string, isRemoved: boolean): Promise<boolean> {
  return db.transaction().execute(async (transaction) => {
    await insertIfNew(transaction, 'secrets', { name: SECRET, secret: newSecret() });
    const digest = (await digestOf(transaction, scope, userId)) ?? '';
    if (isRemoved === (await hasDigest(transaction, digest))) return false;
    if (isRemoved) await insertIfNew(transaction, 'removals', { digest });
    else await transaction.deleteFrom('removals').where('digest', '=', digest).execute();
    for (const table of ['standings', 'daily_entries'] as const)
      await transaction
        .updateTable(table)
        .set({ is_removed: isRemoved ? 1 : 0 })
        .where('user_id', '=', userId)
        .where('scope', '=', scope)
        .execute();
    return true;
  });
}

export async function isRemoved(db: Database, scope: string, userId: string): Promise<boolean> {
  const digest = await digestOf(db, scope, userId);
  return digest !== undefined && hasDigest(db, digest);
}

/** A removal must outlive `/forget`, so only a keyed hash of whom it is for is kept. Undefined before the first. */
async function digestOf(db: Database, scope: string, userId: string): Promise<string | undefined> {
  const stored = await db.selectFrom('secrets').select('secret').where('name', '=', SECRET).executeTakeFirst();
  return stored && keyedHash(stored.secret, `${scope} ${userId}`);
}

async function hasDigest(db: Database, digest: string): Promise<boolean> {
  return (await db.selectFrom('removals').selectAll().where('digest', '=', digest).executeTakeFirst()) !== undefined;
}
