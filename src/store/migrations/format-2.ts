import { createHmac, randomBytes } from 'node:crypto';
import { type Kysely, type Migration, sql } from 'kysely';
import { convertHolds, convertMatches } from './format-2-matches.js';

/** A migration imports nothing of the bot, so that it means the same in every later release. */

const ADDITIONS = `
drop index matches_holding;
drop index matches_closed;
alter table matches rename column screen to messages;
alter table matches add column language text not null default 'en';
alter table matches add column is_private integer not null default 0;
alter table matches add column is_idle integer not null default 0;
create index matches_resting on matches (updated_at) where (is_open = 0 or is_idle = 1);
alter table matches add column parent_id text;
alter table matches add column shard_id integer;
alter table matches add column sequel_id text;
alter table matches add column scoring text;
alter table matches add column is_exited integer not null default 0;
create table holds (name text not null, slot integer not null, match_id text not null, primary key (name, slot));
create index holds_by_match on holds (match_id);
alter table seats rename to match_players;
alter table results rename column seat to position;

alter table settings add column language text;
create table daily_tries (
  user_id text not null, day integer not null, match_id text not null, cost integer, streak integer not null,
  primary key (user_id, day));
create index daily_tries_by_day on daily_tries (day);
create table daily_entries (
  user_id text not null, day integer not null, scope text not null, name text not null, cost integer,
  is_removed integer not null, primary key (user_id, day, scope));
create index daily_board on daily_entries (day, scope, is_removed, cost, user_id);
create table daily_shares (
  user_id text not null, day integer not null, channel_id text not null, primary key (user_id, day, channel_id));
create index daily_shares_by_day on daily_shares (day);
create table seasons (scope text not null primary key, season integer not null);
create table podiums (
  scope text not null, game text not null, season integer not null, user_id text not null, place integer not null,
  primary key (scope, game, season, user_id));
create index podiums_by_user on podiums (user_id);
create table removals (digest text not null primary key);
create table secrets (name text not null primary key, secret text not null);
create table day_secrets (day integer not null primary key, secret text not null);
create table day_counts (day integer not null, digest text not null, uses integer not null, primary key (day, digest));
create table probes (id integer not null primary key, writes double precision not null)`;

/** Format 1 did not note which games moved a rating, so all of a rated player's count. Its records are season 1. */
const SEASONS = `
alter table rivalries add column is_rated integer not null default 0;
update rivalries set is_rated = 1 where game <> 'duel';
create table standings_by_season (
  user_id text not null, scope text not null, game text not null, is_ranked integer not null, season integer not null,
  wins integer not null, losses integer not null, draws integer not null, beaten integer not null,
  faced integer not null, streak integer not null, mu double precision, sigma double precision,
  score double precision not null, rated_games integer not null, is_provisional integer not null,
  is_removed integer not null, primary key (user_id, scope, game, is_ranked, season));
insert into standings_by_season
  select user_id, scope, game, is_ranked, 1, wins, losses, draws, coalesce(beaten, 0), coalesce(faced, 0), streak, mu,
    sigma, score, case when mu is null then 0 else wins + losses + draws end,
    case when game = 'duel' or (mu is not null and wins + losses + draws >= 3 and opponents >= 3) then 0 else 1 end, 0
  from standings
  left join (
    select user_id, scope, game, 1 as is_ranked, count(*) as opponents, sum(wins) as beaten, sum(wins + losses) as faced
    from rivalries group by user_id, scope, game) as met using (user_id, scope, game, is_ranked);
drop table standings;
alter table standings_by_season rename to standings;
create index standings_board on standings (scope, game, season, is_ranked, is_removed, is_provisional, score desc, user_id)`;

const REMOVALS = `
alter table matches drop column stage;
alter table rivalries drop column day;
alter table rivalries drop column rated_that_day`;

export const format2: Migration = {
  async up(db: Kysely<unknown>) {
    await run(db, ADDITIONS);
    await convertMatches(db);
    await convertHolds(db);
    await convertDailyLimits(db);
    await run(db, SEASONS);
    await run(db, REMOVALS);
  },
};

async function run(db: Kysely<unknown>, statements: string): Promise<void> {
  for (const statement of statements.split(';')) await sql.raw(statement).execute(db);
}

/** Only the latest day can still be today. */
async function convertDailyLimits(db: Kysely<unknown>): Promise<void> {
  const { rows } = await sql<{ day: number; scope: string; user_id: string; opponent_id: string; uses: string }>`
    select day, scope, user_id, opponent_id, sum(rated_that_day) as uses from rivalries
    where day = (select max(day) from rivalries) and rated_that_day > 0
    group by day, scope, user_id, opponent_id`.execute(db);
  if (!rows[0]) return;
  const secret = randomBytes(32).toString('base64url');
  await sql`insert into day_secrets values (${rows[0].day}, ${secret})`.execute(db);
  for (const { day, scope, user_id, opponent_id, uses } of rows.filter((row) => row.user_id < row.opponent_id)) {
    const digest = createHmac('sha256', secret).update(`rated ${scope} ${user_id} ${opponent_id}`).digest('base64url');
    await sql`insert into day_counts values (${day}, ${digest}, ${Number(uses)})`.execute(db);
  }
}
