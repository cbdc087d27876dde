import type { SelectQueryBuilder } from 'kysely';
import type { Database, StandingRow, Tables } from './schema.js';

export interface BoardKey {
  readonly scope: string;
  readonly game: string;
}

export function selectBoardPage(
  db: Database,
  key: BoardKey,
  offset: number,
  limit: number,
): Promise<(StandingRow & { name: string })[]> {
  // Skipping rows inside the index alone keeps a deep page as quick as the first.
  const page = board(db, key).select('user_id').orderBy('score', 'desc').orderBy('user_id').limit(limit).offset(offset);
  return db
    .selectFrom(page.as('page'))
    .innerJoin('people', 'people.user_id', 'page.user_id')
    .innerJoin('standings', (join) =>
      join.onRef('standings.user_id', '=', 'page.user_id').onRef('standings.scope', '=', 'people.scope'),
    )
    .selectAll('standings')
    .select('people.name')
    .where('people.scope', '=', key.scope)
    .where('game', '=', key.game)
    .where('is_ranked', '=', 1)
    .execute()
    .then((rows) => rows.sort((a, b) => b.score - a.score || (a.user_id < b.user_id ? -1 : 1)));
}

export async function countFromScore(db: Database, key: BoardKey, score: number): Promise<number> {
  const rows = board(db, key).where('score', '>=', score);
  return Number((await rows.select(({ fn }) => fn.countAll().as('rows')).executeTakeFirstOrThrow()).rows);
}

type Board = SelectQueryBuilder<Tables, 'standings', object>;

function board(db: Database, { scope, game }: BoardKey): Board {
  return db.selectFrom('standings').where('scope', '=', scope).where('game', '=', game).where('is_ranked', '=', 1);
}
