import { expect, test } from 'vitest';
import { StoreError } from '../../src/store/error.js';
import { transactionsOn } from '../../src/store/transactions.js';
import { openDatabase } from '../support/database.js';

async function openTransactions() {
  const db = await openDatabase();
  const transact = transactionsOn(db);
  return {
    save: (scope: string, then = () => {}) =>
      transact(async (transaction) => {
        await transaction.insertInto('seasons').values({ scope, season: 1 }).execute();
        then();
        return scope;
      }).catch(({ message }) => message),
    saved: async () =>
      (await db.selectFrom('seasons').select('scope').orderBy('scope').execute()).map(({ scope }) => scope),
  };
}

const throwing = (error: Error) => () => {
  throw error;
};

test('of the jobs that share a commit, one that throws undoes only itself', async () => {
  const { save, saved } = await openTransactions();
  expect(await Promise.all([save('a'), save('b', throwing(new Error('no'))), save('c')])).toEqual(['a', 'no', 'c']);
  expect(await saved()).toEqual(['a', 'c']);
});

test('if the store fails, no job of that commit is told that it was stored, and the next commit is whole', async () => {
  const { save, saved } = await openTransactions();
  const jobs = [save('a'), save('b', throwing(new StoreError('full'))), save('c')];
  expect(await Promise.all(jobs)).toEqual(['full', 'full', 'full']);
  expect([await save('d'), await saved()]).toEqual(['d', ['d']]);
});
