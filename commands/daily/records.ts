import type { APIEmbedField } from 'discord.js';
import type { Request } from '../../src/discord/command.js';
import type { Daily } from '../../src/games/daily/daily.js';
import { resultOf } from '../../src/games/daily/daily.js';
import { dayOf } from '../../src/games/days.js';
import { sum } from '../../src/games/numbers.js';
import type { Player } from '../../src/games/players.js';
import type { Change } from '../../src/matches/match.js';
import { scopeOf } from '../../src/matches/match.js';
import {
  countByCost,
  finishTry,
  insertTry,
  selectEntries,
  selectEntry,
  selectTries,
  upsertEntry,
} from '../../src/store/daily.js';
import { countForDay } from '../../src/store/day-counts.js';
import { isRemoved } from '../../src/store/removals.js';
import type { Database, Tables } from '../../src/store/schema.js';
import type { DailyEntry } from '../../src/views/daily/board.js';
import { dailyBoardPage } from '../../src/views/daily/board.js';
import type { Page } from '../../src/views/page.js';
import { PAGE_SIZE } from '../../src/views/records/leaderboard.js';
import type { Services } from '../command.js';

export async function recordTry(db: Database, { before, after }: Change<Daily>): Promise<'already-tried' | undefined> {
  const { player, day, streak } = after.state;
  const key = { user_id: player.id, day };
  if (!before) {
    // This count outlives `/forget`.
    const [tries] = await countForDay(db, day, [`daily ${player.id}`]);
    if (tries !== 1) return 'already-tried';
    await insertTry(db, { ...key, match_id: after.id, cost: null, streak });
    await upsertEntry(db, { ...key, scope: scopeOf(after.channel), name: player.name });
  }
  const result = resultOf(after.state);
  if (result && before && !resultOf(before.state))
    await finishTry(db, { ...key, cost: result.shots + result.targetsLeft, streak: result.streak });
  return undefined;
}

export async function dailyBoard({ player, channel, t }: Request, { db, now }: Services, page: number): Promise<Page> {
  const key = { scope: scopeOf(channel), day: dayOf(now()) };
  const [rows, counts, own] = await Promise.all([
    selectEntries(db, key, page * PAGE_SIZE, PAGE_SIZE + 1),
    countByCost(db, key),
    selectEntry(db, { ...key, user_id: player.id }),
  ]);
  const placed = ({ user_id: id, name, cost }: Tables['daily_entries']): DailyEntry => ({
    player: id === player.id ? player : { id, name },
    cost: cost ?? 0,
    place: 1 + sum(counts.filter((other) => other.cost < (cost ?? 0)).map(({ people }) => people)),
  });
  return dailyBoardPage(t, {
    day: key.day,
    page,
    hasNext: rows.length > PAGE_SIZE,
    rows: rows.slice(0, PAGE_SIZE).map(placed),
    asker: player,
    isRemoved: await isRemoved(db, key.scope, player.id),
    own: own?.cost ? placed(own) : undefined,
  });
}

/** A streak shows only where its owner has opened today's puzzle. */
export async function dailyStats(
  { channel, t }: Request,
  { db, now }: Services,
  { id }: Player,
): Promise<APIEmbedField | undefined> {
  const day = dayOf(now());
  const entry = await selectEntry(db, { user_id: id, day, scope: scopeOf(channel) });
  const today = entry && (await selectTries(db, id, day)).today;
  return today && { name: t('daily.board'), value: t('daily.streak', { days: today.streak }) };
}
