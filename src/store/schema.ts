import type { Kysely } from 'kysely';

/** Ids are text, times are epoch milliseconds and flags are 0 or 1, so that both databases read alike. */
export type Flag = 0 | 1;

export interface MatchRow {
  /** The id of the interaction that began it. */
  id: string;
  kind: string;
  guild_id: string | null;
  channel_id: string;
  /** The channel that holds its thread, if it is in one. */
  parent_id: string | null;
  /** The shard that hears of it, in a server that the bot is not in. */
  shard_id: number | null;
  /** JSON, owned by the game. */
  state: string;
  version: number;
  /** JSON, owned by whatever shows the match. */
  messages: string;
  language: string;
  /** Seen only by its one player. */
  is_private: Flag;
  /** The match that its players went on to. */
  sequel_id: string | null;
  /** Whether a player has taken the buttons off its ending. */
  is_exited: Flag;
  /** JSON: what its result did to each player's score. */
  scoring: string | null;
  /** Open until its ending has been shown. */
  is_open: Flag;
  /** Open, but shown and with no clock, so no process need run it. */
  is_idle: Flag;
  updated_at: number;
}

/** A `scope` is a server's id, or a direct-message channel's. */
interface Personal {
  user_id: string;
  scope: string;
}

export interface PersonRow extends Personal {
  name: string;
  upset_fighter: string | null;
  upset_opponent: string | null;
  upset_chance: number | null;
}

export interface ResultRow extends Personal {
  match_id: string;
  /** Tells the rows of one match apart. */
  position: number;
  game: string;
  place: number;
  is_ranked: Flag;
  finished_at: number;
}

export interface StandingRow extends Personal {
  game: string;
  /** Games against the computer are kept apart, unranked. */
  is_ranked: Flag;
  /** Each season has its own row. */
  season: number;
  wins: number;
  losses: number;
  draws: number;
  /** Over all its games, the opponents who finished below it, and all its opponents. */
  beaten: number;
  faced: number;
  /** Wins in a row, or losses in a row if negative. */
  streak: number;
  mu: number | null;
  sigma: number | null;
  score: number;
  /** The games that have moved its rating. */
  rated_games: number;
  is_provisional: Flag;
  /** A manager has taken this person off the boards. */
  is_removed: Flag;
}

export interface RivalryRow extends Personal {
  opponent_id: string;
  game: string;
  wins: number;
  losses: number;
  /** Whether a game against them has moved this person's rating. */
  is_rated: Flag;
}

/** A `day` counts from the epoch, in UTC. */
interface OfDay {
  user_id: string;
  day: number;
}

/** Null until the try is over. Then its shots, plus the targets that it left standing. */
type Cost = number | null;

export interface Tables {
  matches: MatchRow;
  match_players: { user_id: string; match_id: string };
  /** What a match keeps from others. A hold that several may have at once has a slot for each. */
  holds: { name: string; slot: number; match_id: string };
  clicks: { interaction_id: string; clicked_at: number };
  settings: { scope: string; pace: string; rounds: string; language: string | null };
  people: PersonRow;
  results: ResultRow;
  standings: StandingRow;
  rivalries: RivalryRow;
  fighter_uses: Personal & { fighter: string; uses: number };
  /** A scope with no row is in season 1. */
  seasons: { scope: string; season: number };
  podiums: Personal & { game: string; season: number; place: number };
  /** A keyed hash of each server and person whom a manager has removed, which outlives `/forget`. */
  removals: { digest: string };
  secrets: { name: string; secret: string };
  daily_tries: OfDay & { match_id: string; cost: Cost; streak: number };
  /** Each place where a try has been opened, with a copy of its cost for that place's board. */
  daily_entries: OfDay & { scope: string; name: string; cost: Cost; is_removed: Flag };
  daily_shares: OfDay & { channel_id: string };
  day_secrets: { day: number; secret: string };
  day_counts: { day: number; digest: string; uses: number };
  probes: { id: number; writes: number };
}

export type Database = Kysely<Tables>;

/** Each table's primary key. */
export const KEYS = {
  matches: ['id'],
  match_players: ['user_id', 'match_id'],
  holds: ['name', 'slot'],
  clicks: ['interaction_id'],
  settings: ['scope'],
  people: ['user_id', 'scope'],
  results: ['match_id', 'position'],
  standings: ['user_id', 'scope', 'game', 'is_ranked', 'season'],
  rivalries: ['user_id', 'scope', 'opponent_id', 'game'],
  fighter_uses: ['user_id', 'scope', 'fighter'],
  seasons: ['scope'],
  podiums: ['scope', 'game', 'season', 'user_id'],
  removals: ['digest'],
  secrets: ['name'],
  daily_tries: ['user_id', 'day'],
  daily_entries: ['user_id', 'day', 'scope'],
  daily_shares: ['user_id', 'day', 'channel_id'],
  day_secrets: ['day'],
  day_counts: ['day', 'digest'],
  probes: ['id'],
} as const satisfies { [Table in keyof Tables]: readonly (keyof Tables[Table])[] };
