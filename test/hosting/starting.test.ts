import { readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { envFor, eventually, MAIN } from '../support/bot-process.js';
import { alice } from '../support/cast.js';
import { freePort, healthAt } from '../support/free-port.js';
import { finished, openHost, run } from '../support/running.js';
import { scratch } from '../support/scratch.js';

const HEALTHY = { gateway: true, database: true, pictures: true };

test('as a panel runs it, the main file is the bot: it names its store, and answers on the platform’s PORT', async () => {
  const { discord, folder, startBot } = await openHost();
  const PORT = `${await freePort()}`;
  writeFileSync(join(folder, '.env'), 'DATABASEURL=postgres://me:secret@host');
  const bot = run([], envFor(discord, { PORT }), folder);
  await bot.says(/Ready as/);
  const store = join(realpathSync(folder), 'data', 'fantasy-combat.sqlite');
  expect(resolve(JSON.parse(readFileSync('package.json', 'utf8')).main)).toBe(MAIN);
  expect(bot.stdout).toMatch(
    new RegExp(`no setting by these names.*DATABASEURL\\.".*Created a new store at ${store}`, 's'),
  );
  expect(await healthAt(Number(PORT))).toEqual(HEALTHY);
  const second = await startBot({ PORT });
  expect(second.stdout).toMatch(new RegExp(`Opened the store at ${store}.*Cannot listen on PORT`, 's'));
});

test.for(['18.20.8', '20.18.0'])('Node %s is refused before anything else', async (version) => {
  const pretend = `Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(pretend)}`;
  expect(await finished(run(['bot'], { NODE_OPTIONS }))).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(new RegExp(`^This is Node ${version}, and the bot needs 20.19 or later.*\\n$`)),
  });
});

test.for([
  ['.env.txt', 'DISCORD_TOKEN=abc.secret', /there is no file FOLDER\/\.env /],
  ['.env', 'TOKEN=abc.secret\nabc.secret=\nLOG_LEVEL=warn', /names in FOLDER\/\.env: TOKEN\.\n/],
] as const)('with the token misplaced in %s, it says where it looked', async ([name, text, said]) => {
  const folder = realpathSync(scratch());
  writeFileSync(join(folder, name), text);
  const [playground, bot] = [run(['start'], { PORT: '0' }, folder), await finished(run(['bot'], {}, folder))];
  await playground.says(/Play at/);
  expect(playground.stdout.replaceAll(folder, 'FOLDER')).toMatch(said);
  expect([bot.stderr.includes(join(folder, '.env')), /secret/i.test(playground.stdout + bot.stderr)]).toEqual([
    true,
    false,
  ]);
});

test('with an Interactions Endpoint URL it says so, and spends no login', async () => {
  const { discord, launch } = await openHost();
  discord.application.interactions_endpoint_url = 'https://example.invalid/interactions';
  expect(await finished(launch())).toMatchObject({ code: 1, stderr: expect.stringContaining('Clear that field') });
  expect(discord.gateway.identifies).toBe(0);
});

test('a long 429 at login, and a refused login, are each logged at once', async () => {
  const [limited, refused] = [await openHost(), await openHost()];
  limited.discord.rest.faults = ({ route }) => (route === 'gateway' ? { retryAfterMs: 70_000 } : undefined);
  refused.discord.gateway.refusesLogins = true;
  await Promise.all([
    limited.launch().says(/wait of 70 s/),
    refused.launch().says(/refused or dropped the last login/),
  ]);
  expect(refused.discord.gateway.identifies).toBe(1);
});

test('SIGTERM while the login waits is a clean stop', async () => {
  const { discord, launch } = await openHost();
  discord.rest.faults = ({ route }) => (route === 'gateway' ? { retryAfterMs: 70_000 } : undefined);
  const bot = launch();
  await bot.says(/wait of 70 s/);
  expect([await bot.kill('SIGTERM'), bot.stderr]).toEqual([0, '']);
});

test('through server errors, the commands are registered in the end', async () => {
  const { discord, launch, table } = await openHost();
  let failures = 6;
  discord.rest.faults = ({ route }) => (route === 'register' && failures-- > 0 ? { fail: 500 } : undefined);
  launch();
  await eventually(() => discord.commands.length > 0);
  expect(await table.command(alice, 'help')).toContain('/duel');
});
