import { setImmediate as nextEventLoopTurn } from 'node:timers/promises';
import { DAY_MS, dayOf, HOUR_MS } from '../games/days.js';
import { deleteDailiesBefore } from '../store/daily.js';
import { deleteDaysBefore } from '../store/day-counts.js';
import { deleteOld } from '../store/deleting.js';
import type { Database } from '../store/schema.js';

const DAYS_KEPT = 7;

/** Deletes what the privacy page says is kept only for a while. */
export async function deleteExpired(db: Database, now: number): Promise<void> {
  await deleteDaysBefore(db, dayOf(now));
  await deleteDailiesBefore(db, dayOf(now) - DAYS_KEPT);
  while (await deleteOld(db, { matches: now - DAYS_KEPT * DAY_MS, clicks: now - HOUR_MS })) await nextEventLoopTurn();
}
