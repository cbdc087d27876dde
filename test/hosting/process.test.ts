import { once } from 'node:events';
import { readdirSync, statSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFailed, test } from 'vitest';
import { envFor, eventually, Program } from '../support/bot-process.js';
import { alice, bob, carol, labelsOf, person, roundsOf, textOf, upTo } from '../support/cast.js';
import { freePort } from '../support/free-port.js';
import { finished, openHost, run } from '../support/running.js';

test('the compiled bot plays a duel, plays again and exits; its seed repeats in the terminal; SIGTERM is clean', async () => {
  const { table, startBot, folder, discord } = await openHost();
  const bot = await startBot({ LOG_LEVEL: 'trace' });
  discord.rest.faults = ({ uploads }) => (uploads.length > 0 ? { fail: 50013 } : undefined);
  await table.command(alice, 'duel', { fighters: 'vampire medusa' });
  await table.press(alice, 'Skip');
  await table.waitFor('Play again');
  const shown = textOf(...table.messages).replaceAll('**', '');
  const { stdout } = await finished(
    run(['duel', 'vampire', 'medusa', '--seed', /seed:(\w+)/.exec(shown)?.[1] as string]),
  );
  const sums = (text: string) => text.match(/attack \d.*/g);
  expect([sums(stdout), stdout]).toEqual([sums(shown), expect.not.stringMatching(/-#|\*\*|\p{Cc}(?<!\n)/u)]);
  expect(stdout).toMatch(/Seed: (\w+)\nRepeat it: duel vampire medusa --seed \1\n/);

  await table.press(alice, 'Play again');
  await table.waitFor('Skip');
  await table.press(alice, 'Skip');
  await table.waitFor('Exit');
  await table.press(alice, 'Exit');
  await eventually(() => labelsOf(table.last).length === 0);

  const data = join(folder, 'data');
  expect(
    [data, ...readdirSync(data).map((name) => join(data, name))].map((path) => statSync(path).mode & 0o777),
  ).toEqual([0o700, 0o600, 0o600, 0o600]);
  expect([await bot.kill('SIGTERM'), bot.stderr]).toEqual([0, '']);
  expect(
    bot.stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).msg),
  ).toContainEqual(expect.stringContaining('oauth2/authorize?client_id='));
  expect(bot.stdout).toContain('Missing Permissions');
  for (const { token } of [discord, ...discord.interactions.all()]) expect(bot.stdout).not.toContain(token);
});

test.for(['start', 'bot'])('SIGTERM to npm run %s reaches the bot', async (script) => {
  const { folder, discord } = await openHost();
  // A folder of its own, so that no real .env is read.
  for (const name of ['package.json', 'dist']) symlinkSync(resolve(name), join(folder, name));
  const env = envFor(discord, { npm_config_update_notifier: 'false' });
  const npm = new Program([process.env.npm_execpath as string, 'run', script], folder, env);
  const [, pid] = (await npm.says(/"pid":\d+.*Ready as/)).split(/[:,]/);
  onTestFailed(() => void process.kill(Number(pid)));
  npm.child.kill('SIGTERM');
  expect(await once(npm.child, 'exit')).toEqual([0, null]);
});

test('after kill -9, a secret pick, a fight, a series and a six-player turn all go on', async () => {
  const { table, startBot } = await openHost();
  const [picked, fight, series, smash] = upTo(4).map(() => table.elsewhere());
  const six = [alice, bob, carol, ...upTo(3).map((seat) => person(`P${seat}`))];
  const bot = await startBot();
  await Promise.all([
    series.beginChallenge('Blue Men', 'Barbarian', [six[3], six[4]], 'series'),
    smash.beginSmash(six),
  ]);
  await picked.command(alice, 'challenge', { user: bob });
  await picked.choose(alice, 'secret', 'Baba Yaga');
  await fight.command(carol, 'duel', { fighters: 'harry harry', seed: 'k3x9' });
  const board = smash.last;
  await smash.press(smash.gunner(six), '◀ 1°');
  await eventually(() => smash.last !== board);
  const [turn, edits] = [smash.last, smash.last.edits];

  await bot.kill();
  await startBot();
  await Promise.all([
    fight.waitFor('Play again'),
    series.waitFor('pick in secret'),
    eventually(() => smash.last.edits > edits),
  ]);
  expect(roundsOf(fight.messages)).toEqual(upTo(roundsOf(fight.messages).length));
  expect(series.text).toMatch(/Blue Men\*\* beat Barbarian.*Pick for bout 2/s);
  expect(smash.last.attachments[0].data.equals(turn.attachments[0].data)).toBe(true);
  await smash.press(smash.gunner(six), 'Fire', turn);
  await eventually(() => smash.text.includes('fired at'));
  await picked.choose(bob, 'secret', 'Vampire');
  expect(picked.text).toMatch(/Baba Yaga \(Alice\) vs .*Vampire/);
});

test('a gateway drop resumes, /healthz follows it, and a final close exits with the reason', async () => {
  const { table, discord, startBot } = await openHost();
  const port = await freePort();
  const health = async () => (await fetch(`http://127.0.0.1:${port}/healthz`)).status;
  const bot = await startBot({ HEALTH_PORT: `${port}` });
  await table.command(alice, 'duel', { fighters: 'harry harry' });
  expect(await health()).toBe(200);
  discord.gateway.disconnect(4000);
  table.send(alice, 'Skip');
  await eventually(async () => (await health()) === 503);
  await table.waitFor('Play again');
  await eventually(async () => (await health()) === 200);
  expect([discord.gateway.identifies, discord.gateway.resumes]).toEqual([1, 1]);
  discord.gateway.disconnect(4011);
  expect([await bot.exited, bot.stderr]).toEqual([
    1,
    expect.stringMatching(/^Discord closed the gateway for good: 4011 ShardingRequired.*\n$/),
  ]);
});

test('four shards in two processes on one SQLite file register the commands once, and each server is answered once', async () => {
  const { table, discord, startBot } = await openHost();
  let registrations = 0;
  discord.rest.on('call', ({ route }) => route === 'register' && registrations++);
  await Promise.all(['0,1', '2, 3'].map((SHARDS) => startBot({ SHARDS, SHARD_COUNT: '4' })));
  for (const shard of upTo(4))
    expect(
      await table.elsewhere({ guildId: `${(2n ** 38n + BigInt(shard)) << 22n}` }).command(alice, 'help'),
    ).toContain('/duel');
  expect([registrations, discord.gateway.identifies]).toEqual([1, 4]);
  expect(discord.interactions.all().map(({ receivers }) => receivers)).toEqual([1, 1, 1, 1]);
});
