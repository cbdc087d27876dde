import { expect, test } from 'vitest';
import {
  countByCost,
  finishTry,
  insertShare,
  insertTry,
  selectEntries,
  selectTries,
  upsertEntry,
} from '../../src/store/daily.js';
import { openDatabase } from '../support/database.js';

async function openDailies(costs: (number | null)[]) {
  const db = await openDatabase();
  for (const [index, cost] of costs.entries()) {
    const key = { user_id: `${index}`, day: 5 };
    await insertTry(db, { ...key, match_id: `${index}`, cost: null, streak: 0 });
    await upsertEntry(db, { ...key, scope: 'early', name: `P${index}` });
    if (cost) await finishTry(db, { ...key, cost, streak: 1 });
    await upsertEntry(db, { ...key, scope: 'late', name: `P${index}` });
  }
  return db;
}

test.for(['early', 'late'])(
  'a result reaches a place where the try was opened %s, and an unfinished try is on no board',
  async (scope) => {
    const db = await openDailies([7, 3, null, 7, 12]);
    const names = async (offset: number) =>
      (await selectEntries(db, { scope, day: 5 }, offset, 3)).map(({ name }) => name);
    expect([await names(0), await names(3)]).toEqual([['P1', 'P0', 'P3'], ['P4']]);
    expect((await countByCost(db, { scope, day: 5 })).sort((a, b) => a.cost - b.cost)).toEqual([
      { cost: 3, people: 1 },
      { cost: 7, people: 2 },
      { cost: 12, people: 1 },
    ]);
    expect(await selectEntries(db, { scope, day: 6 }, 0, 3)).toEqual([]);
  },
);

test('a try is today’s, then yesterday’s, then neither, and is shared once in a channel', async () => {
  const db = await openDailies([4]);
  const found = await Promise.all([5, 6, 7].map((day) => selectTries(db, '0', day)));
  expect(found.map(({ today, yesterday }) => [today?.cost, yesterday?.streak])).toEqual([
    [4, undefined],
    [undefined, 1],
    [undefined, undefined],
  ]);
  const shares = [];
  for (const channel_id of ['a', 'a', 'b']) shares.push(await insertShare(db, { user_id: '0', day: 5, channel_id }));
  expect(shares).toEqual([true, false, true]);
});
