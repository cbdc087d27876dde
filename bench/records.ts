import { sql } from 'kysely';
import { dayOf } from '../src/games/days.js';
import type { Database } from '../src/store/schema.js';

export const storedPlayer = (index: number) => `${10n ** 17n + BigInt(index)}`;

/** The worst case: every result in one server, with a player for each twenty and a kept game for each ten. */
export async function fillRecords(db: Database, scope: string, results: number) {
  const players = results / 20;
  const user = (index: string) => `cast(100000000000000000 + ${index} as text)`;
  const fill = (table: string, rows: number, columns: string) =>
    sql
      .raw(
        `with recursive n(i) as (select 0 union all select i + 1 from n where i < ${rows - 1}) insert into ${table} select ${columns} from n`,
      )
      .execute(db);
  await fill(
    'results',
    results,
    `'r' || (i / 2), i % 2, ${user(`i % ${players}`)}, '${scope}', 'series', 1 + i % 2, 1, 0`,
  );
  await fill('people', players, `${user('i')}, '${scope}', 'Player ' || i, 'medusa', 'vampire', 0.147`);
  await fill(
    'standings',
    players,
    `${user('i')}, '${scope}', 'series', 1, 1, 10, 10, 0, 10, 20, 1, 25, 4, 500 + i * 1000.0 / ${players}, 20, 0, 0`,
  );
  await fill(
    'rivalries',
    players * 10,
    `${user('i / 10')}, '${scope}', ${user(`(i / 10 + 1 + i % 10) % ${players}`)}, 'series', 1, 1, 1`,
  );
  await fill('daily_entries', players, `${user('i')}, ${dayOf(Date.now())}, '${scope}', 'Player ' || i, 3 + i % 11, 0`);
  await fill('fighter_uses', players, `${user('i')}, '${scope}', 'vampire', 20`);
  await fill(
    'matches (id, kind, guild_id, channel_id, state, version, messages, is_open, updated_at)',
    results / 10,
    `'m' || i, 'duel', '${scope}', 'c', '${' '.repeat(300)}{}', 1, '${' '.repeat(600)}{}', 0, ${Date.now()}`,
  );
  await fill('match_players', results / 10, `${user(`i % ${players}`)}, 'm' || i`);
}
