import pLimit from 'p-limit';
import { selectAllOpen } from '../store/matches.js';
import type { Database } from '../store/schema.js';
import type { Matches } from './matches.js';

const RESUMES_AT_ONCE = 48;

/** The ids of the open matches that this process serves but is not running, and that have not changed since then. */
export async function findOrphans<Cause>(
  db: Database,
  matches: Matches<Cause>,
  serves: (guildId: string | null) => boolean,
  quietSince: number,
): Promise<string[]> {
  const orphans = (await selectAllOpen(db)).filter(
    ({ id, guild_id, updated_at }) => serves(guild_id) && !matches.running.get(id) && updated_at <= quietSince,
  );
  return orphans.map(({ id }) => id);
}

/** A few at a time, so that a restart does not keep new interactions waiting. */
export async function resumeMatches<Cause>(matches: Matches<Cause>, ids: readonly string[]): Promise<void> {
  await pLimit(RESUMES_AT_ONCE).map(ids, async (id) => {
    if (matches.running.get(id) || matches.running.isStopping) return;
    await matches.refresh(id);
    await matches.running.get(id)?.nextFrame();
  });
}
