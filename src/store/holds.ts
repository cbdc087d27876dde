import { insertIfNew } from './insert.js';
import type { Database, MatchRow } from './schema.js';

/** False if all `limit` slots are taken. */
export async function insertHold(db: Database, name: string, limit: number, matchId: string): Promise<boolean> {
  for (let slot = 0; slot < limit; slot++) {
    if (await insertIfNew(db, 'holds', { name, slot, match_id: matchId })) return true;
  }
  return false;
}

export async function deleteHold(db: Database, name: string, matchId: string): Promise<void> {
  await db.deleteFrom('holds').where('name', '=', name).where('match_id', '=', matchId).execute();
}

export async function deleteHoldsOf(db: Database, matchId: string): Promise<void> {
  await db.deleteFrom('holds').where('match_id', '=', matchId).execute();
}

export function selectHolders(db: Database, name: string): Promise<MatchRow[]> {
  return db
    .selectFrom('holds')
    .innerJoin('matches', 'matches.id', 'holds.match_id')
    .selectAll('matches')
    .where('name', '=', name)
    .execute();
}
