import { expect, test } from 'vitest';
import { eventually } from '../support/bot-process.js';
import { alice, bob, moderator, roundsOf, upTo } from '../support/cast.js';
import { openHost } from '../support/running.js';

const MINUTE = 60_000;

/** Sets the process's clock wrong, and adds to that each number that comes on its standard input. */
function wrongClock(offsetMs: number) {
  const source = `
    import { isMainThread } from 'node:worker_threads';
    const { now } = Date;
    let offset = ${offsetMs};
    Date.now = () => now() + offset;
    if (isMainThread) process.stdin.on('data', (ms) => console.log('Jumped', offset += Number(ms)));`;
  return { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(source)}` };
}

const secondsLeft = (text: string) => Number(/<t:(\d+):R>/.exec(text)?.[1]) - Date.now() / 1000;

test.for([60 * MINUTE, -30_000])(
  'with the host’s clock off by %i ms, fights finish and turns are whole',
  async (offsetMs) => {
    const { table, startBot } = await openHost();
    await startBot(wrongClock(offsetMs));
    await table.command(moderator, 'settings', { pace: 'instant' });
    await table.command(alice, 'duel', { fighters: 'harry harry', seed: 'k3x9' });
    await table.waitFor('Play again');
    expect(roundsOf(table.messages).length).toBeGreaterThan(10);
    await table.beginSmash();
    expect(Math.abs(secondsLeft(table.text) - 10)).toBeLessThan(5);
  },
);

test.for([20 * MINUTE, -20 * MINUTE])('a jump of %i ms neither stops a game nor locks anyone out', async (jumpMs) => {
  const { table, discord, startBot } = await openHost();
  const bot = await startBot(wrongClock(0));
  await table.beginSmash();
  const [shooter, flooder] = [table.gunner(), { ...bob, id: '1300000000000000009' }];
  await Promise.all(upTo(61).map(() => discord.command(flooder, table.channel, 'help').answered));
  await table.press(shooter, 'Fire');
  bot.child.stdin.write(`${jumpMs}`);
  await bot.says(/Jumped/);
  await eventually(() => table.gunner() && table.gunner() !== shooter);
  expect(Math.abs(secondsLeft(table.text) - 10)).toBeLessThan(5);
  if (jumpMs > 0) return;
  await eventually(async () => (await table.command(flooder, 'help')).includes('/duel'));
});
