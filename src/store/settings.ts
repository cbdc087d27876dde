import type { Database, Tables } from './schema.js';

export function selectSettings(db: Database, scope: string): Promise<Tables['settings'] | undefined> {
  return db.selectFrom('settings').selectAll().where('scope', '=', scope).executeTakeFirst();
}

export async function upsertSettings(db: Database, row: Tables['settings']): Promise<void> {
  await db
    .insertInto('settings')
    .values(row)
    .onConflict((conflict) => conflict.column('scope').doUpdateSet(row))
    .execute();
}
