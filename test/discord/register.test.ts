import { expect, test } from 'vitest';
import { commandsFor, GAMES } from '../../commands/index.js';
import { openArena } from '../support/arena.js';
import { upTo } from '../support/cast.js';

test('twenty restarts register the commands once, and a change registers them again', async () => {
  const { discord, calls, restart } = await openArena();
  const registrations = () => calls.filter(({ route }) => route === 'register').length;
  for (const _ of upTo(20)) await restart();
  expect([registrations(), discord.commands.length]).toEqual([1, commandsFor(GAMES).length]);
  discord.commands[0].description = 'From an older release';
  await restart();
  expect([registrations(), discord.commands[0].description]).toEqual([2, 'Watch two fighters settle it with dice']);
});

test('an Activity’s entry point is kept, and is no reason to register again', async () => {
  const { discord, calls, restart } = await openArena();
  const names = discord.commands.map(({ name }) => name);
  const entryPoint = { id: '5', name: 'launch', description: 'Launch it', type: 4, handler: 2 } as const;
  discord.commands.splice(0, names.length, { ...entryPoint, default_member_permissions: null });
  for (const _ of upTo(2)) await restart();
  expect(discord.commands).toMatchObject([...names.map((name) => ({ name })), { name: 'launch', type: 4, handler: 2 }]);
  expect(calls.filter(({ route }) => route === 'register')).toHaveLength(2);
});
