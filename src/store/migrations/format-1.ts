import { type Migration, sql } from 'kysely';

/** A released migration never changes. A later format is a new file beside this one. */
const STATEMENTS = `
create table matches (
  id text not null primary key, kind text not null, guild_id text, channel_id text not null, stage text not null,
  state text not null, version integer not null, screen text not null, is_open integer not null,
  updated_at double precision not null);
create unique index matches_holding on matches (channel_id, kind) where stage = 'playing';
create index matches_open on matches (guild_id, channel_id) where is_open = 1;
create index matches_closed on matches (updated_at) where is_open = 0;

create table seats (user_id text not null, match_id text not null, primary key (user_id, match_id));
create index seats_by_match on seats (match_id);

create table clicks (interaction_id text not null primary key, clicked_at double precision not null);
create index clicks_by_age on clicks (clicked_at);

create table settings (scope text not null primary key, pace text not null, rounds text not null);

create table people (
  user_id text not null, scope text not null, name text not null,
  upset_fighter text, upset_opponent text, upset_chance double precision, primary key (user_id, scope));

create table results (
  match_id text not null, seat integer not null, user_id text not null, scope text not null, game text not null,
  place integer not null, is_ranked integer not null, finished_at double precision not null,
  primary key (match_id, seat));
create index results_by_user on results (user_id);

create table standings (
  user_id text not null, scope text not null, game text not null, is_ranked integer not null,
  wins integer not null, losses integer not null, draws integer not null, streak integer not null,
  mu double precision, sigma double precision, score double precision not null,
  primary key (user_id, scope, game, is_ranked));
create index standings_board on standings (scope, game, is_ranked, score desc, user_id);

create table rivalries (
  user_id text not null, scope text not null, opponent_id text not null, game text not null,
  wins integer not null, losses integer not null, day integer not null, rated_that_day integer not null,
  primary key (user_id, scope, opponent_id, game));
create index rivalries_by_opponent on rivalries (opponent_id);

create table fighter_uses (
  user_id text not null, scope text not null, fighter text not null, uses integer not null,
  primary key (user_id, scope, fighter))`;

export const format1: Migration = {
  async up(db) {
    for (const statement of STATEMENTS.split(';')) await sql.raw(statement).execute(db);
  },
};
