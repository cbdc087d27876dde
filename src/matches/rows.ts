import type { Rules } from '../games/rules.js';
import { scoringShape } from '../games/scoring.js';
import type { MatchRow } from '../store/schema.js';
import type { Match } from './match.js';

/** Throws if the row is not a match of these rules. */
export function matchFromRow(row: MatchRow, rules: Rules): Match {
  JSON.parse(row.messages);
  return {
    id: row.id,
    kind: row.kind,
    channel: { id: row.channel_id, guildId: row.guild_id, parentId: row.parent_id, shardId: row.shard_id },
    state: rules.shape.parse(JSON.parse(row.state)),
    version: row.version,
    messages: row.messages,
    language: row.language,
    isPrivate: row.is_private === 1,
    sequelId: row.sequel_id,
    isExited: row.is_exited === 1,
    scoring: row.scoring === null ? null : scoringShape.parse(JSON.parse(row.scoring)),
  };
}

/** The columns that a move can change. Its messages are written apart, as they change. */
export function changingColumns(match: Match, now: number): Omit<MatchRow, FixedColumn> {
  return {
    guild_id: match.channel.guildId,
    channel_id: match.channel.id,
    parent_id: match.channel.parentId,
    shard_id: match.channel.shardId,
    state: JSON.stringify(match.state),
    version: match.version,
    sequel_id: match.sequelId,
    is_exited: match.isExited ? 1 : 0,
    scoring: match.scoring && JSON.stringify(match.scoring),
    is_open: 1,
    is_idle: 0,
    updated_at: now,
  };
}

export function rowFromMatch(match: Match, now: number): MatchRow {
  const { id, kind, messages, language, isPrivate } = match;
  return { id, kind, messages, language, is_private: isPrivate ? 1 : 0, ...changingColumns(match, now) };
}

type FixedColumn = 'id' | 'kind' | 'messages' | 'language' | 'is_private';
