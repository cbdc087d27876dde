import type { SelectQueryBuilder } from 'kysely';
import type { Database, StandingRow, Tables } from './schema.js';

export interface BoardKey {
  readonly scope: string;
  readonly game: string;
  readonly season: number;
}

/** Provisional players come after all the others. */
export async function selectBoardPage(
  db: Database,
  key: BoardKey,
  offset: number,
  limit: number,
): Promise<(StandingRow & { name: string })[]> {
  // Skipping rows inside the index alone keeps a deep page as quick as the first.
  const inOrder = listedOn(db, key)
    .select('user_id')
    .orderBy('is_provisional')
    .orderBy('score', 'desc')
    .orderBy('user_id');
  const ids = (await inOrder.limit(limit).offset(offset).execute()).map(({ user_id }) => user_id);
  const rows = await Promise.all(ids.map((id) => selectNamedStanding(db, key, id)));
  return rows.filter((row) => row !== undefined);
}

export function selectNamedStanding(
  db: Database,
  { scope, game, season }: BoardKey,
  userId: string,
): Promise<(StandingRow & { name: string }) | undefined> {
  return db
    .selectFrom('standings')
    .innerJoin('people', (join) =>
      join.onRef('people.user_id', '=', 'standings.user_id').onRef('people.scope', '=', 'standings.scope'),
    )
    .selectAll('standings')
    .select('people.name')
    .where((row) => row.and({ 'standings.user_id': userId, 'standings.scope': scope, game, season, is_ranked: 1 }))
    .executeTakeFirst();
}

/** One more than the number of people above. `nextScoreUp` is the least score that counts as higher. */
export async function selectPlace(db: Database, row: StandingRow, nextScoreUp: number): Promise<number> {
  const higher = listedOn(db, row).where('is_provisional', '=', row.is_provisional).where('score', '>=', nextScoreUp);
  const established = row.is_provisional ? await count(listedOn(db, row).where('is_provisional', '=', 0)) : 0;
  return 1 + established + (await count(higher));
}

type Standings = SelectQueryBuilder<Tables, 'standings', object>;

function listedOn(db: Database, { scope, game, season }: BoardKey): Standings {
  return db.selectFrom('standings').where((row) => row.and({ scope, game, season, is_ranked: 1, is_removed: 0 }));
}

async function count(rows: Standings): Promise<number> {
  return Number((await rows.select(({ fn }) => fn.countAll().as('rows')).executeTakeFirstOrThrow()).rows);
}
