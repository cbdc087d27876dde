import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { openArena } from '../support/arena.js';
import { alice, GUILD, moderator, textOf } from '../support/cast.js';
import { releasedStore } from '../support/released-store.js';
import { openScenes } from '../support/scenes.js';
import { scratch } from '../support/scratch.js';

const upgraded = () => openScenes('format-1-every-phase');

test('every button and select that format 1 posted still works', async () => {
  expect(await (await upgraded()).pressEveryControl()).toBeGreaterThan(70);
});

describe('a game that format 1 left running', () => {
  test.for([
    ['duel fighting', 'Skip', /🏆/],
    ['challenge fighting', 'Skip', /🏆 .* for (Alice|Bob)/],
    ['series fighting', 'Log', /missed two picks/],
    ['series picking', 'Log', /wins the series|No winner/],
    ['series missed', 'Log', /wins the series|No winner/],
    ['series computer', 'Log', /Computer wins the series/],
    ['smash aiming', '?', /wins Pumpkin Smash/],
    ['smash flying', '?', /wins Pumpkin Smash/],
    ['smash forgotten', '?', /Someone.*walked off/s],
    ['smash lobby', 'Start', /wins Pumpkin Smash/],
  ] as const)('%s goes on to its end', async ([name, label, ending]) => {
    const { enter, until } = await upgraded();
    const { table, people } = enter(name);
    await table.press(people[0], label);
    await until(() => table.offers('Play again'), 13 * 60_000);
    expect(table.text).toMatch(ending);
  });

  test.for(['challenge open', 'series inviting', 'challenge rematch'])('%s can still be accepted', async (name) => {
    const { enter } = await upgraded();
    const { table, people } = enter(name);
    for (const person of people) if (table.offers('Pick your fighter')) await table.choose(person, 'Pick your fighter');
    expect(table.text).toContain('Round 1');
  });

  test('has its shot land once, with the crater that it had', async () => {
    const { enter, sqlite } = await upgraded();
    const { table, people } = enter('smash flying');
    const stateIn = (store: Sqlite.Database) =>
      JSON.parse(store.prepare('select state from matches where channel_id = ?').pluck().get(table.channel.id));
    const old = new Sqlite(releasedStore(scratch(), 'format-1-every-phase'));
    const { ground, pumpkins, before } = stateIn(old);
    old.close();
    expect(stateIn(sqlite)).toMatchObject({ phase: 'flying', ground: before.ground });
    await table.press(people[0], '?');
    await table.waitFor('Fire');
    expect(stateIn(sqlite)).toMatchObject({ ground, pumpkins: pumpkins.map(({ x, health }) => ({ x, health })) });
    expect(table.text).toContain('fired at');
  });

  test('still holds its channel', async () => {
    const { enter } = await upgraded();
    const { table, people } = enter('smash aiming');
    await table.press(people[0], '?');
    expect(await table.command(alice, 'smash')).toContain('already running');
  });
});

test('a released seed gives the fight that it gave', async () => {
  const { enter } = await upgraded();
  const { table, posted } = enter('duel finished');
  // The fixture has the last three embeds of each message.
  const titles = posted.flatMap(({ embeds }) => embeds.map(({ title }) => title)).slice(0, -1);
  const diceIn = (messages) =>
    messages
      .flatMap(({ embeds }) => embeds.filter(({ title }) => titles.includes(title)))
      .map(({ description }) => description.match(/(?<=(attack|defense) \(?)[\d+]+/g));
  await table.command(alice, 'duel', { fighters: 'baba harry', seed: 'released seed' });
  await table.press(alice, 'Skip');
  expect(diceIn(table.messages.slice(posted.length))).toEqual(diceIn(posted));
  expect(table.text).toContain('Baba Yaga wins');
});

test('records, settings and the day’s limit mean what they meant', async () => {
  const { enter, rows } = await upgraded();
  const { table, people, posted } = enter('records');
  const [one, two] = people;
  const figures = (text: string) => text.match(/\*\*[^*]+\*\*|\d+ won, \d+ lost|fielded \d+/g);
  await table.command(one, 'stats', { user: two });
  expect(figures(table.text)).toEqual(figures(textOf(posted[0])));
  expect(await table.command(moderator, 'settings')).toMatch(/instant.*latest/s);
  const scores = () => rows('standings').map(({ score }) => score);
  const before = scores();
  await table.beginSeries(people);
  await table.forfeit(two);
  expect(scores()).toEqual(before);
});

test('the first fixture opens whole too', async () => {
  const { table, phases } = await openArena({
    file: releasedStore(scratch()),
    now: '2027-03-01T13:10:00Z',
    warns: /Cannot show a game/,
  });
  expect([table.channel.guildId, phases()]).toEqual([
    GUILD,
    expect.arrayContaining(['picking', 'aiming', 'inviting', 'fighting']),
  ]);
  await table.command(alice, 'leaderboard');
  expect(table.text).toMatch(/🥇 \*\*Alice.*1 won.*🥈 \*\*Bob.*1 lost/s);
  expect(await table.command(moderator, 'settings')).toContain('slow');
});
