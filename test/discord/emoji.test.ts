import { expect, test } from 'vitest';
import { type Arena, openArena } from '../support/arena.js';
import { alice, bob, roundsOf, upTo } from '../support/cast.js';
import { SIXTY_ROUNDS } from '../support/seeds.js';

const PNG = 'data:image/png;base64,AAAA';
const changesIn = ({ calls }: Arena) => calls.filter(({ route }) => route.endsWith('-emoji')).map(({ route }) => route);

test('under 50 emoji are uploaded once, and again only where the art has changed; others are never touched', async () => {
  const arena = await openArena({
    prepare: (discord) => ['party', 'logo_fcbeef'].map((name) => discord.emojis.create({ name, image: PNG })),
  });
  const { discord, restart } = arena;
  const uploads = changesIn(arena).length;
  await restart();
  expect([uploads > 30 && uploads < 50, changesIn(arena).length]).toEqual([true, uploads]);
  const names = discord.emojis
    .all()
    .map(({ name }) => name)
    .sort();
  discord.emojis.delete(discord.emojis.all().find(({ name }) => name.startsWith('pie_'))?.id as string);
  discord.emojis.create({ name: 'pie_fc0000', image: PNG });
  await restart();
  expect([
    changesIn(arena).slice(uploads),
    discord.emojis
      .all()
      .map(({ name }) => name)
      .sort(),
  ]).toEqual([['add-emoji', 'delete-emoji'], names]);
});

test('rounds and select options use them, at no upload a round', async () => {
  const { table, calls, advance } = await openArena();
  await table.command(alice, 'challenge', { user: bob });
  expect(table.last.components[0].components[0].options[0].emoji).toEqual({ id: expect.stringMatching(/^\d+$/) });
  for (const user of [alice, bob]) await table.choose(user, 'secret', 'Harry Potter');
  await advance(6000);
  expect(table.text).toMatch(/:harry_a: .*:harry_b: .*:a4::a\d:.*:b4::[ab]\d:/s);
  expect(calls.flatMap(({ uploads }) => uploads)).toEqual([]);
});

test('while Discord refuses them Unicode stands in, and a fight that they join midway loses no round', async () => {
  const { table, discord, advance } = await openArena({
    warns: /Could not sync the emoji/,
    prepare(discord) {
      discord.rest.faults = ({ route }) => (route === 'add-emoji' ? { fail: 30008 } : undefined);
    },
  });
  discord.rest.faults = () => undefined;
  await advance(30 * 60_000 - 12_000);
  await table.command(alice, 'duel', { fighters: 'harry harry', seed: SIXTY_ROUNDS });
  expect(table.text).toMatch(/🟠 .*🔷 .*🟧.*🟦/s);
  await table.waitFor('Play again');
  expect([roundsOf(table.messages), table.text]).toEqual([upTo(60), expect.stringContaining(':harry_a:')]);
});

test('one that is deleted while the bot runs costs no answer, and is put back', async () => {
  const { table, discord, advance } = await openArena({ warns: /refused an emoji/ });
  const { length } = discord.emojis.all();
  discord.emojis.delete(discord.emojis.all().find(({ name }) => name.startsWith('medusa_a'))?.id as string);
  const faults = [{ fail: 10014 } as const];
  discord.rest.faults = () => faults.pop();
  await table.command(alice, 'challenge');
  expect(table.last.components[0].components[0].options[0].emoji).toEqual({ name: '🟠' });
  await advance(61_000);
  expect(discord.emojis.all()).toHaveLength(length);
});
