import { dayOf } from '../../games/days.js';
import { itemAt } from '../../games/lists.js';
import { countForDay } from '../../store/day-counts.js';
import type { Database } from '../../store/schema.js';

/** These counts outlive `/forget` and a new season, either of which would otherwise lift a limit. */

const RATED_GAMES_A_DAY = 5;
const TITLES_A_DAY = 1;

/** Counts this game for each pair of these people, and returns a check of whether it may move two of them. */
export async function countRatedGame(
  db: Database,
  scope: string,
  ids: readonly string[],
  now: number,
): Promise<(one: string, other: string) => boolean> {
  const keyOf = (one: string, other: string): string => ['rated', scope, ...[one, other].sort()].join(' ');
  const pairs = ids.flatMap((one, index) => ids.slice(index + 1).map((other) => keyOf(one, other)));
  const games = await countForDay(db, dayOf(now), pairs);
  return (one, other) => itemAt(games, pairs.indexOf(keyOf(one, other))) <= RATED_GAMES_A_DAY;
}

/** Counts a win, and says whether it is a title. */
export async function countTitle(db: Database, scope: string, id: string, now: number): Promise<boolean> {
  return itemAt(await countForDay(db, dayOf(now), [`title ${scope} ${id}`]), 0) <= TITLES_A_DAY;
}
