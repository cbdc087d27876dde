import { expect, test } from 'vitest';
import { shardOf } from '../../src/playground/stand-in/world.js';
import { eventually } from '../support/bot-process.js';
import { alice, bob, GUILD, labelsOf, roundsOf, textOf } from '../support/cast.js';
import { addEmoji } from '../support/emoji.js';
import { openHost } from '../support/running.js';

test('in a server without the bot, the process that takes a click runs the clock, also after a restart', async () => {
  const { table: home, discord, startBot } = await openHost();
  addEmoji(discord);
  discord.application.integration_types_config = { 0: {}, 1: {} };
  const startShard = (shard: number) => startBot({ SHARDS: `${shard}`, SHARD_COUNT: '2' });
  const bots = [await startShard(0), await startShard(1)];
  expect(bots[0].stdout).toMatch(
    /Invite link: https:\S+scope=bot\S+ To add it to an account: https:\S+integration_type=1/,
  );

  const usual = shardOf(GUILD, 2);
  const table = home.elsewhere({ isWithoutBot: true, shard: usual });
  await table.command({ ...alice, hasInstalled: true }, 'challenge', { user: bob });
  await table.choose(alice, 'secret', 'Harry Potter');
  await bots[usual].kill();
  Object.assign(table.channel, { shard: 1 - usual });
  await table.choose(bob, 'secret', 'Harry Potter');
  await eventually(() => roundsOf(table.messages).length > 1);
  await bots[1 - usual].kill();
  await startShard(1 - usual);
  await table.waitFor('Play again');

  await table.command({ ...alice, hasInstalled: true }, 'duel', { fighters: 'blue medusa' });
  await eventually(() => table.text.includes('fighters:blue-men medusa'));
});

test('a daily shot lands in the process that took its click, though the try was last opened in another', async () => {
  const { table, discord, startBot } = await openHost();
  addEmoji(discord);
  const bots = await Promise.all(['0', '1'].map((SHARDS) => startBot({ SHARDS, SHARD_COUNT: '2' })));
  const guildId = `${BigInt(GUILD) + 2n ** 22n}`;
  const away = table.elsewhere({ guildId });
  const isAiming = (where: typeof table) => where.privateTo(alice)?.components.length > 0;
  await table.command(alice, 'daily');
  await eventually(() => isAiming(table));
  // The first copy outlives the move, as it does once its token has expired.
  discord.rest.faults = ({ route }) => (route === 'delete' ? { fail: 50027 } : undefined);
  await away.command(alice, 'daily');
  await eventually(() => isAiming(away));
  await bots[shardOf(guildId, 2)].kill();
  await table.press(alice, 'Fire', table.privateTo(alice));
  await eventually(() => textOf(table.privateTo(alice)).includes('shot 2 of 10'), 15_000);
  expect(labelsOf(table.privateTo(alice))).toContain('🔥 Fire');
});
