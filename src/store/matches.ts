import { type SelectQueryBuilder, sql } from 'kysely';
import { insertIfNew } from './insert.js';
import type { Database, MatchRow, Tables } from './schema.js';

// SQLite uses a partial index only when the query spells its condition out.
const OPEN = sql.lit(1 as const);
export function selectMatch(db: Database, id: string): Promise<MatchRow | undefined> {
  return db.selectFrom('matches').selectAll().where('id', '=', id).executeTakeFirst();
}

export async function selectVersion(db: Database, id: string): Promise<number | undefined> {
  return (await db.selectFrom('matches').select('version').where('id', '=', id).executeTakeFirst())?.version;
}

/** In one channel and its threads, leaving out other people's private matches. */
export function selectOpenIn(
  db: Database,
  guildId: string | null,
  channelId: string,
  userId: string,
): Promise<MatchRow[]> {
  const theirs = db.selectFrom('match_players').select('match_id').where('user_id', '=', userId);
  const visible = db
    .selectFrom('matches')
    .selectAll()
    .where('is_open', '=', OPEN)
    .where((row) => row('is_private', '=', 0).or('id', 'in', theirs));
  if (guildId === null) return visible.where('guild_id', 'is', null).where('channel_id', '=', channelId).execute();
  return visible
    .where('guild_id', '=', guildId)
    .where((row) => row('channel_id', '=', channelId).or('parent_id', '=', channelId))
    .execute();
}

/** The matches that some process should be running. */
export function selectAllActive(
  db: Database,
): Promise<Pick<MatchRow, 'id' | 'guild_id' | 'shard_id' | 'updated_at'>[]> {
  const open = db
    .selectFrom('matches')
    .select(['id', 'guild_id', 'shard_id', 'updated_at'])
    .where('is_open', '=', OPEN);
  return open.where('is_idle', '=', 0).execute();
}

export function selectOpenOf(db: Database, userId: string): Promise<MatchRow[]> {
  return matchesOf(db, userId).where('is_open', '=', 1).execute();
}

function matchesOf(
  db: Database,
  userId: string,
): SelectQueryBuilder<Tables & { own: Tables['match_players'] }, 'own' | 'matches', MatchRow> {
  return db
    .selectFrom('match_players as own')
    .innerJoin('matches', 'matches.id', 'own.match_id')
    .selectAll('matches')
    .where('own.user_id', '=', userId);
}

/** The closed matches of this person's that have at least so many people in them. */
export function selectCrowdedOf(db: Database, userId: string, people: number): Promise<MatchRow[]> {
  return matchesOf(db, userId)
    .where('is_open', '=', 0)
    .where((row) =>
      row(
        row
          .selectFrom('match_players')
          .select(({ fn }) => fn.countAll().as('people'))
          .whereRef('match_id', '=', 'matches.id'),
        '>=',
        people,
      ),
    )
    .execute();
}

/** False if the match is already stored. */
export function insertMatch(db: Database, row: MatchRow): Promise<boolean> {
  return insertIfNew(db, 'matches', row);
}

/** False if the match is no longer at `version`. */
export async function updateMatch(
  db: Database,
  id: string,
  version: number,
  changes: Partial<MatchRow>,
): Promise<boolean> {
  const update = db.updateTable('matches').set(changes).where('id', '=', id).where('version', '=', version);
  return (await update.executeTakeFirstOrThrow()).numUpdatedRows > 0n;
}

/** No game has a kind that begins like this. */
const SET_ASIDE = 'unreadable ';

export function isSetAside({ kind }: MatchRow): boolean {
  return kind.startsWith(SET_ASIDE);
}

/** Closes a match and keeps its row, as it is, until it expires. False if another caller was first. */
export async function setAside(db: Database, { id, kind }: MatchRow, now: number): Promise<boolean> {
  const update = db.updateTable('matches').set({ kind: SET_ASIDE + kind, is_open: 0, updated_at: now });
  return (await update.where('id', '=', id).where('kind', '=', kind).executeTakeFirstOrThrow()).numUpdatedRows > 0n;
}

export async function updateMessages(db: Database, id: string, messages: string): Promise<void> {
  await db.updateTable('matches').set({ messages }).where('id', '=', id).execute();
}

export async function updatePlayers(db: Database, matchId: string, before: string[], after: string[]): Promise<void> {
  const [had, has] = [new Set(before), new Set(after)];
  const joined = after.filter((id) => !had.has(id)).map((id) => ({ user_id: id, match_id: matchId }));
  const left = before.filter((id) => !has.has(id));
  if (joined.length > 0) await db.insertInto('match_players').values(joined).execute();
  if (left.length > 0)
    await db.deleteFrom('match_players').where('match_id', '=', matchId).where('user_id', 'in', left).execute();
}
