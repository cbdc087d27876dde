import { setImmediate as nextEventLoopTurn } from 'node:timers/promises';
import { dayOf, deleteDaysBefore } from '../store/day-counts.js';
import { deleteOld } from '../store/matches.js';
import type { Database } from '../store/schema.js';

const DAYS_KEPT = 7;
const HOUR_MS = 3_600_000;

/** Deletes what the privacy page says is kept only for a while. */
export async function deleteExpired(db: Database, now: number): Promise<void> {
  await deleteDaysBefore(db, dayOf(now));
  while (await deleteOld(db, { matches: now - DAYS_KEPT * 24 * HOUR_MS, clicks: now - HOUR_MS }))
    await nextEventLoopTurn();
}
