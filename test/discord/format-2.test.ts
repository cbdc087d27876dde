import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { openStore } from '../../src/cli/open-store.js';
import { KEYS } from '../../src/store/schema.js';
import { moderator, textOf } from '../support/cast.js';
import { releasedStore } from '../support/released-store.js';
import { openScenes } from '../support/scenes.js';
import { scratch } from '../support/scratch.js';

const FIXTURE = 'format-2-every-phase';

test('the fixture fills every table, and has the tables that a new store has', async () => {
  const [released, fresh] = [releasedStore(scratch(), FIXTURE), `${scratch()}/new.sqlite`];
  const schemas = [];
  for (const file of [released, fresh]) {
    const { db } = await openStore({ file });
    await db.destroy();
    const sqlite = new Sqlite(file);
    schemas.push(sqlite.prepare('select name, sql from sqlite_schema order by name').all());
    const isEmpty = (table: string) => !sqlite.prepare(`select 1 from ${table}`).get();
    if (file === released) expect(Object.keys(KEYS).filter(isEmpty)).toEqual([]);
    sqlite.close();
  }
  expect(schemas[0]).toEqual(schemas[1]);
});

test('every button and select that format 2 posted still works', async () => {
  expect(await (await openScenes(FIXTURE)).pressEveryControl()).toBe(127);
});

test('each game that format 2 left running goes on to its end', async () => {
  const { enter, until } = await openScenes(FIXTURE);
  const running = [
    ['duel fighting', 'Skip', /🏆/],
    ['challenge fighting', 'Skip', /🏆 .* for (Alice|Bob)/],
    ['series fighting', 'Log', /wins the series|No winner/],
    ['series picking', 'Log', /wins the series|No winner/],
    ['smash aiming', '?', /wins Pumpkin Smash/],
    ['smash flying', '?', /wins Pumpkin Smash/],
    ['smash forgotten', '?', /Someone.*walked off/s],
    ['storm aiming', '?', /wins Pumpkin Smash/],
    ['storm flying', '?', /wins Pumpkin Smash|draw/],
    ['tournament opening', 'My line-up', /is the champion/],
    ['tournament planning', 'My line-up', /is the champion/],
    ['tournament showing', 'My line-up', /is the champion/],
  ] as const;
  const tables = [];
  for (const [name, label] of running) {
    const { table, people } = enter(name);
    await table.press(people[0], label);
    tables.push(table);
  }
  await until(() => tables.every((table) => table.offers('Play again')), 13 * 60_000);
  expect(tables.map(({ text }) => text)).toEqual(running.map(([, , ending]) => expect.stringMatching(ending)));
});

test('stored seeds give the fights and the day’s puzzle that they gave', async () => {
  const { enter, sqlite } = await openScenes(FIXTURE);
  const { table, people, posted } = enter('tournament finished');
  const sums = (text: string) => text.match(/^-# .*\d.*$/gm);
  const log = await table.press(
    people[0],
    'Log',
    posted.find(({ embeds }) => embeds[0]?.title.includes('champion')),
  );
  expect(sums(log)).toEqual(sums(textOf(posted.find(({ isPrivate }) => isPrivate))));
  expect(sums(log)?.length).toBeGreaterThan(2);

  await table.command(people[0], 'daily');
  const puzzles = sqlite.prepare("select state -> 'puzzle' from matches where channel_id in (?, ?) and kind = 'daily'");
  const [released, drawnNow] = puzzles.pluck().all(enter('daily flying').table.channel.id, table.channel.id);
  expect(JSON.parse(drawnNow)).toEqual(JSON.parse(released));
});

test('records, seasons, removals, settings and the day’s limits mean what they meant', async () => {
  const { enter, rows } = await openScenes(FIXTURE);
  const { table, people, posted } = enter('records');
  const [one, two, removed] = people;
  const figures = (text: string) => text.match(/\*\*[^*]+\*\*|\d+/g);
  const answers = [];
  await table.command(one, 'stats', { user: two });
  answers.push(table.text);
  for (const game of ['series', 'duel', 'daily'])
    answers.push(await table.command(one, 'leaderboard', { game }).then(() => table.text));
  expect(answers.map(figures)).toEqual(posted.filter(({ isPrivate }) => !isPrivate).map((old) => figures(textOf(old))));
  expect(await table.command(moderator, 'settings')).toMatch(/instant.*latest.*English/s);
  expect(await table.command(moderator, 'manage remove', { user: removed })).toContain('already off the boards');

  const scores = () => rows('standings').map(({ score }) => score);
  const before = scores();
  await table.beginSeries([one, two]);
  await table.finishSeries([one, two]);
  expect(scores()).toEqual(before);

  await table.command(two, 'forget');
  await table.press(two, 'Confirm', table.privateTo(two));
  expect(await table.command(two, 'daily')).toContain('one try a day');
});
