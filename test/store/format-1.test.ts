import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { frameOf, GAMES } from '../../src/cli/games.js';
import { openStore } from '../../src/cli/open-store.js';
import { Ledger } from '../../src/matches/ledger.js';
import { selectBoardPage } from '../../src/store/leaderboard.js';
import { selectSettings } from '../../src/store/settings.js';
import { formatOneStore } from '../support/format-1.js';
import { TIMEOUT, taken } from '../support/playing.js';
import { finished, run } from '../support/running.js';
import { scratch } from '../support/scratch.js';

test('a store of format 1 opens whole: its games show as they did and can be finished, and its records stand', async () => {
  const { db } = await openStore({ file: formatOneStore(scratch()) });
  const ledger = new Ledger(db, GAMES, Date.now, pino());
  const matches = (await ledger.openIn({ guildId: '1200000000000000001', channelId: '' }, 'server')).sort((a, b) =>
    a.id < b.id ? -1 : 1,
  );
  const shown = matches.map((match) =>
    JSON.stringify(frameOf(match, { deadline: 0, elapsedMs: Number.POSITIVE_INFINITY })),
  );
  expect(shown).toEqual([
    expect.stringMatching(/Blue Men\*\* beat Barbarian.*Alice\*\* has picked/),
    expect.stringMatching(/Direct hit on \w+ \*\*−25 health/),
    expect.stringMatching(/Carol\*\* challenges/),
    expect.stringMatching(/attack 2\+6 · armor 1.*Vampire \*\*4\*\*/),
  ]);
  for (let { kind, state } of matches)
    while (GAMES[kind].stage(state) !== 'over') state = taken(GAMES[kind], state, TIMEOUT);
  expect(await selectBoardPage(db, { scope: '1200000000000000001', game: 'series' }, 0, 10)).toMatchObject([
    { name: 'Alice', wins: 1 },
    { name: 'Bob', losses: 1 },
  ]);
  expect(await selectSettings(db, '1200000000000000001')).toMatchObject({ pace: 'slow' });
  await db.destroy();
});

test('backup copies a store that is open and being written, and overwrites nothing', async () => {
  const folder = scratch();
  const live = new Sqlite(formatOneStore(folder));
  live.pragma('journal_mode = WAL');
  live.exec("insert into clicks values ('committed', 0); begin; insert into clicks values ('pending', 0)");
  const backUp = () => finished(run(['backup', 'copy.sqlite'], { DATA_DIR: folder }, folder));
  expect((await backUp()).code).toBe(0);
  const saved = readFileSync(join(folder, 'copy.sqlite'));
  expect(new Sqlite(saved).prepare('select interaction_id from clicks where clicked_at = 0').pluck().all()).toEqual([
    'committed',
  ]);
  expect([(await backUp()).code, readFileSync(join(folder, 'copy.sqlite')).equals(saved)]).toEqual([1, true]);
  live.close();
});
