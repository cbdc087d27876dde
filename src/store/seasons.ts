import { insertIfNew } from './insert.js';
import type { BoardKey } from './leaderboard.js';
import type { Database, Tables } from './schema.js';

type PodiumRow = Tables['podiums'];

export async function selectSeason(db: Database, scope: string): Promise<number> {
  return (await db.selectFrom('seasons').select('season').where('scope', '=', scope).executeTakeFirst())?.season ?? 1;
}

/** False if that season is not the current one, as when someone else has just ended it. */
export function endSeason(
  db: Database,
  scope: string,
  season: number,
  podiums: readonly PodiumRow[],
): Promise<boolean> {
  return db.transaction().execute(async (transaction) => {
    await insertIfNew(transaction, 'seasons', { scope, season: 1 });
    const next = transaction
      .updateTable('seasons')
      .set({ season: season + 1 })
      .where((row) => row.and({ scope, season }));
    if ((await next.executeTakeFirstOrThrow()).numUpdatedRows === 0n) return false;
    if (podiums.length > 0)
      await transaction
        .insertInto('podiums')
        .values([...podiums])
        .execute();
    return true;
  });
}

/** From `season` on, newest first, without those who have since been taken off the boards. */
export function selectPodiums(
  db: Database,
  { scope, game, season }: BoardKey,
): Promise<(PodiumRow & { name: string })[]> {
  return db
    .selectFrom('podiums')
    .innerJoin('people', (join) =>
      join.onRef('people.user_id', '=', 'podiums.user_id').onRef('people.scope', '=', 'podiums.scope'),
    )
    .innerJoin('standings', (join) =>
      join
        .onRef('standings.user_id', '=', 'podiums.user_id')
        .onRef('standings.scope', '=', 'podiums.scope')
        .onRef('standings.game', '=', 'podiums.game')
        .onRef('standings.season', '=', 'podiums.season'),
    )
    .selectAll('podiums')
    .select('people.name')
    .where((row) => row.and({ 'podiums.scope': scope, 'podiums.game': game, is_ranked: 1, is_removed: 0 }))
    .where('podiums.season', '>=', season)
    .orderBy('podiums.season', 'desc')
    .orderBy('place')
    .orderBy('podiums.user_id')
    .execute();
}
