import { expect, test } from 'vitest';
import { openArena } from '../support/arena.js';
import { upTo } from '../support/cast.js';

test('twenty restarts register the commands once, and a change registers them again', async () => {
  const { discord, calls, restart } = await openArena();
  const registrations = () => calls.filter(({ route }) => route === 'register').length;
  for (const _ of upTo(20)) await restart();
  expect([registrations(), discord.commands.length]).toEqual([1, 12]);
  discord.commands[0].description = 'From an older release';
  await restart();
  expect([registrations(), discord.commands[0].description]).toEqual([2, 'Watch two fighters settle it with dice']);
});
