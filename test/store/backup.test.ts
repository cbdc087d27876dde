import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { releasedStore } from '../support/released-store.js';
import { finished, run } from '../support/running.js';
import { scratch } from '../support/scratch.js';

test('backup copies a store that is open and being written, and overwrites nothing', async () => {
  const folder = scratch();
  const live = new Sqlite(releasedStore(folder));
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
