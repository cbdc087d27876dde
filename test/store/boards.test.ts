import { expect, test } from 'vitest';
import { deleteRecordsOf } from '../../src/store/deleting.js';
import { setRemoved } from '../../src/store/removals.js';
import { cy } from '../support/moves.js';
import { ann, ben } from '../support/playing.js';
import { champion, dee, eve, openRecords, SCOPE, withChance } from '../support/records.js';

test('a board lists provisional players below the others, whatever their scores', async () => {
  const { record, board } = await openRecords();
  for (const winner of [ben, cy]) await record([winner, ann]);
  expect(await record([dee, ann])).toMatchObject([{ place: 4 }, { place: 1, isProvisional: false }]);
  expect(await board()).toEqual(['1 Ann', '2 Ben', '3 Cy', '4 Dee']);
  expect(await board({ offset: 2 })).toEqual(['3 Cy', '4 Dee']);
});

test('a board leaves off a removed player, who plays on, loses nothing, and can be put back', async () => {
  const [kept, { db, record, board, standingOf }] = [await openRecords(), await openRecords()];
  await kept.beats(ann, ben, ben);
  await record([ann, ben]);
  await setRemoved(db, SCOPE, ann.id, true);
  expect(await record([ann, ben])).toMatchObject([{ place: null }, { place: 1 }]);
  expect(await board()).toEqual(['1 Ben']);
  await setRemoved(db, SCOPE, ann.id, false);
  expect([await board(), await standingOf(ann)]).toEqual([['1 Ann', '2 Ben'], await kept.standingOf(ann)]);
});

test('a removal is for one server, and outlasts both a new season and deleting the player’s records', async () => {
  const { db, record, board, newSeason } = await openRecords();
  await record([ann, ben]);
  await setRemoved(db, SCOPE, ann.id, true);
  for (const startAfresh of [newSeason, () => deleteRecordsOf(db, ann.id)]) {
    await startAfresh();
    await record([ann, ben]);
    expect(await board()).toEqual(['1 Ben']);
  }
  expect(await record([ann, ben], { scope: 'elsewhere' })).toMatchObject([{ place: 1 }, { place: 2 }]);
});

test('people whose scores read the same share a place, wherever a page begins', async () => {
  const { record, board } = await openRecords();
  const chances = [
    [ann, 0.1],
    [ben, 0.499],
    [cy, 0.501],
    [dee, 0.51],
    [eve, 0.512],
  ] as const;
  for (const [player, chance] of chances) await record([withChance(player, chance)], { game: 'duel' });
  const lines = ['1 Ann', '2 Ben', '2 Cy', '4 Dee', '4 Eve'];
  for (const offset of [0, 1, 2, 3, 4, 5])
    expect(await board({ game: 'duel', kind: 'luck', offset })).toEqual(lines.slice(offset));
});

test('a provisional player shares no place with an established one', async () => {
  const { db, beats, board } = await openRecords();
  await beats(ann, ben, cy, dee);
  await db.updateTable('standings').set({ score: 1000 }).execute();
  expect(await board()).toEqual(['1 Ann', '2 Ben', '2 Cy', '2 Dee']);
});

test('the pages list everyone once, by score, and a name is only ever text', async () => {
  const { db, record, board } = await openRecords();
  const name = "'); drop table people; -- 🎃";
  const person = (id: number) => ({ id: `${id}`, name: `${name} ${id}` });
  for (let pair = 0; pair < 7; pair++) await record([person(10 + pair), person(20 + pair)]);
  await deleteRecordsOf(db, '10');
  const pages = await Promise.all([0, 5, 10].map((offset) => board({ offset, limit: 5 })));
  expect(pages.flat()).toEqual([
    ...[11, 12, 13, 14, 15, 16].map((id) => `1 ${name} ${id}`),
    ...[20, 21, 22, 23, 24, 25, 26].map((id) => `7 ${name} ${id}`),
  ]);
});

test('a second title in a day puts nobody on a new season’s board', async () => {
  const { record, board, newSeason } = await openRecords();
  await record([champion(ann)], { game: 'tournament' });
  await newSeason();
  await record([champion(ann)], { game: 'tournament' });
  expect(await board({ game: 'tournament', kind: 'titles' })).toEqual([]);
});
