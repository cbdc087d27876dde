import { expect, test } from 'vitest';
import { shardOf } from '../../src/playground/stand-in/world.js';
import { eventually } from '../support/bot-process.js';
import { alice, bob, GUILD, roundsOf } from '../support/cast.js';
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
