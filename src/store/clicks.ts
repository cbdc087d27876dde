import type { Database } from './schema.js';

/** False if the click is already stored, which is what applies it once across processes. */
export async function insertClick(db: Database, interactionId: string, now: number): Promise<boolean> {
  const insert = db
    .insertInto('clicks')
    .values({ interaction_id: interactionId, clicked_at: now })
    .onConflict((conflict) => conflict.doNothing());
  return Boolean((await insert.executeTakeFirstOrThrow()).numInsertedOrUpdatedRows);
}

export async function hasClick(db: Database, interactionId: string): Promise<boolean> {
  return (await db.selectFrom('clicks').selectAll().where('interaction_id', '=', interactionId).execute()).length > 0;
}
