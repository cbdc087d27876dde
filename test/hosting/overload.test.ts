import { expect, test } from 'vitest';
import { openArena } from '../support/arena.js';
import { alice, bob, person, textOf, upTo } from '../support/cast.js';

const MINUTE = 60_000;

test('a flood from one person is refused quickly, and others do not notice', async () => {
  const { table, discord, advance } = await openArena();
  const flood = upTo(200).map(() => discord.command(alice, table.channel, 'help'));
  expect(await table.command(bob, 'help')).toContain('Watch two fighters');
  expect(flood.filter(({ answer }) => textOf(answer?.message).includes('Wait ten seconds'))).toHaveLength(140);
  await advance(10_000);
  expect(await table.command(alice, 'help')).toContain('Watch two fighters');
});

test('past capacity new games are refused, and a running one finishes', async () => {
  const { table, discord, advance } = await openArena();
  await table.command(alice, 'duel', { fighters: 'blue barbarian' });
  discord.rest.latencyMs = 1000;
  for (const index of upTo(260)) discord.command(person(`P${index}`), table.channel, 'help');
  const late = discord.command(bob, table.elsewhere().channel, 'duel', { fighters: 'vampire medusa' });
  await advance(1000);
  expect(textOf(late.answer?.message)).toContain('The arena is full');
  await table.waitFor('Play again');
});

test('answers go out while a backlog is still being stored, and stopping waits for the rest of it', async () => {
  const { table, discord, rows, stop } = await openArena();
  const sent = upTo(200).map((index) => discord.command(person(`P${index}`), table.elsewhere().channel, 'challenge'));
  await sent[0].answered;
  expect(rows('matches').length).toBeLessThan(100);
  await stop();
  expect([rows('matches').length, sent.filter(({ answer }) => !answer)]).toEqual([200, []]);
});

test('past 1,000 interactions in line, more are refused', async () => {
  const { table, discord, settle } = await openArena();
  const sent = upTo(1400).map((index) => discord.command(person(`P${index}`), table.channel, 'help'));
  await settle();
  const told = sent.map(({ answer }) => textOf(answer?.message));
  expect(told.filter((text) => text.includes('Watch two fighters')).length).toBeGreaterThanOrEqual(1000);
  expect(told.filter((text) => text.includes('too busy')).length).toBeGreaterThan(0);
  expect(await table.command(bob, 'help')).toContain('Watch two fighters');
});

test('with 20,000 games open a new one is refused, unless they are paused', async () => {
  const { table, sqlite, restart, advance } = await openArena({ warns: /Cannot show a game/ });
  await table.command(alice, 'challenge');
  await advance(200);
  sqlite.exec(`with recursive n(i) as (select 1 union all select i + 1 from n where i < 19999)
    insert into matches (id, kind, guild_id, channel_id, state, version, messages, is_open, updated_at)
    select i, kind, guild_id, i, state, version, messages, is_open, updated_at from matches, n`);
  await restart(20 * MINUTE);
  expect(await table.command(bob, 'smash')).toContain('The arena is full');
  await advance(5000);
  expect(await table.command(bob, 'smash')).toBe('');
});
