import pLimit from 'p-limit';
import type { Logger } from 'pino';
import { selectAllActive } from '../store/matches.js';
import type { Database } from '../store/schema.js';
import { deleteExpired } from './expiry.js';
import type { Address } from './match.js';
import type { Matches } from './matches.js';

const UPKEEP_MS = 60_000;
/** A few at a time, so that a restart does not keep new interactions waiting. */
const RESUMES_AT_ONCE = 48;

interface UpkeepOptions<Interaction> {
  readonly db: Database;
  readonly matches: Matches<Interaction>;
  readonly serves: (address: Address) => boolean;
  readonly now: () => number;
  readonly log: Logger;
  /** Settles once matches can be shown without slow first work. */
  readonly warmUp: () => Promise<unknown>;
}

/** Now and every minute, resumes the matches that no process is running, and deletes what has expired. Returns what stops it. */
export function startUpkeep<Interaction>(options: UpkeepOptions<Interaction>): () => void {
  const { db, now, log } = options;
  const run = (quietSince: number): void => {
    Promise.all([resume(options, quietSince), deleteExpired(db, now())]).catch((err: unknown) =>
      log.error({ err }, 'Upkeep failed; trying again in a minute'),
    );
  };
  run(Number.POSITIVE_INFINITY);
  // A match that has changed lately is being run by another process.
  const timer = setInterval(() => run(now() - UPKEEP_MS), UPKEEP_MS);
  return () => clearInterval(timer);
}

async function resume<Interaction>(
  { db, matches, serves, warmUp }: UpkeepOptions<Interaction>,
  quietSince: number,
): Promise<void> {
  const { running } = matches;
  const orphans = (await selectAllActive(db)).filter(
    ({ id, guild_id, shard_id, updated_at }) =>
      serves({ guildId: guild_id, shardId: shard_id }) && !running.get(id) && updated_at <= quietSince,
  );
  if (orphans.length > 0) await warmUp();
  await pLimit(RESUMES_AT_ONCE).map(orphans, async ({ id }) => {
    if (running.get(id) || running.isStopping) return;
    await matches.refresh(id);
    await running.get(id)?.nextFrame();
  });
}
