import { insertIfNew } from './insert.js';
import type { Database } from './schema.js';

/** False if the click is already stored, which is what applies it once across processes. */
export function insertClick(db: Database, interactionId: string, now: number): Promise<boolean> {
  return insertIfNew(db, 'clicks', { interaction_id: interactionId, clicked_at: now });
}

export async function hasClick(db: Database, interactionId: string): Promise<boolean> {
  return (await db.selectFrom('clicks').selectAll().where('interaction_id', '=', interactionId).execute()).length > 0;
}
