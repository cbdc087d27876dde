import { setImmediate as breathe } from 'node:timers/promises';
import pMap from 'p-map';
import { FORGOTTEN, type Player } from '../games/game.js';
import { deleteMatchesOf, deleteOld, selectAllOpen, selectOpenOf } from '../store/matches.js';
import { deleteRecordsOf } from '../store/records.js';
import type { Database } from '../store/schema.js';
import type { Games } from './ledger.js';
import { parseMatch } from './match.js';
import type { Matches } from './matches.js';

const DAYS_KEPT = 7;
const HOUR_MS = 3_600_000;
const DELETES_AT_ONCE = 200;
const RESUMES_AT_ONCE = 48;

/** Takes up every open match that this process serves, that has no clock here, and that has been quiet for `quietMs`. */
export async function resumeMatches<Cause>(
  db: Database,
  matches: Matches<Cause>,
  serves: (guildId: string | null) => boolean,
  quietMs: number,
  prepare: () => Promise<void>,
): Promise<void> {
  const quietSince = Date.now() - quietMs;
  const orphans = (await selectAllOpen(db)).filter(
    ({ id, guild_id, updated_at }) => serves(guild_id) && !matches.hasClock(id) && updated_at <= quietSince,
  );
  if (orphans.length > 0) await prepare();
  await pMap(orphans, ({ id }) => matches.resume(id), { concurrency: RESUMES_AT_ONCE, stopOnError: false });
}

export async function deleteOldDetails(db: Database): Promise<void> {
  const before = { matches: Date.now() - DAYS_KEPT * 24 * HOUR_MS, clicks: Date.now() - HOUR_MS };
  while (await deleteOld(db, before, DELETES_AT_ONCE)) await breathe();
}

/** Their games go on without them, their finished games are deleted, and their opponents keep their totals. */
export async function forgetPerson<Cause>(
  db: Database,
  matches: Matches<Cause>,
  games: Games,
  person: Player,
): Promise<void> {
  const withoutThem = (_key: string, value: Partial<Player> | null): unknown =>
    value?.id === person.id ? FORGOTTEN : value;
  for (const { id, kind } of (await selectOpenOf(db, person.id)).map(parseMatch)) {
    await matches.submit(games[kind], id, { type: 'leave', by: person });
    await matches.amend(id, ({ state }) => JSON.parse(JSON.stringify(state, withoutThem)));
  }
  while (await deleteMatchesOf(db, person.id, DELETES_AT_ONCE)) await breathe();
  await deleteRecordsOf(db, person.id);
}
