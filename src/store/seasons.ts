import type { Database, Tables } from './schema.js';

export type PodiumRow = Tables['podiums'];

export async function selectSeason(db: Database, scope: string): Promise<number> {
  return (await db.selectFrom('seasons').select('season').where('scope', '=', scope).executeTakeFirst())?.season ?? 1;
}
