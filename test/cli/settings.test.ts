import { readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import fc from 'fast-check';
import pg from 'pg';
import { expect, test } from 'vitest';
import { readSettingsSource } from '../../src/cli/environment.js';
import { botSettings, logLevel, postgresIn } from '../../src/cli/settings.js';
import { finished, openHost, run } from '../support/running.js';
import { scratch } from '../support/scratch.js';

const TOKEN = 'abc.DEF-1.gh_i';
const CLEAN = `DISCORD_TOKEN=${TOKEN}\nSHARD_COUNT=2\n`;

const settingsOf = (real: Record<string, string>) => botSettings(readSettingsSource('no such file', real));

function sourceOf(saved: string | Buffer, real = {}) {
  const file = join(scratch(), '.env');
  writeFileSync(file, saved);
  return readSettingsSource(file, real);
}

test.for([
  ['Windows line ends and a byte-order mark', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['spaces, export and lower case', `export discord_token = ${TOKEN} \n Shard_Count= 2`],
  ['curly and unclosed quotes', `DISCORD_TOKEN=“${TOKEN}”\nSHARD_COUNT="2`],
  ['a Bot prefix and empty values', `DISCORD_TOKEN=Bot ${TOKEN}\nSHARD_COUNT=2\nDATABASE_URL=\nHEALTH_PORT=""`],
])('a .env with %s reads like a clean one', ([, saved]) => {
  expect(botSettings(sourceOf(saved))).toEqual(settingsOf({ DISCORD_TOKEN: TOKEN, SHARD_COUNT: '2' }));
});

test('the real environment wins, and the example file sets nothing', () => {
  expect(sourceOf(CLEAN, { SHARD_COUNT: '3', DISCORD_TOKEN: '' }).environment).toEqual({
    DISCORD_TOKEN: TOKEN,
    SHARD_COUNT: '3',
  });
  expect(sourceOf(readFileSync('.env.example')).environment).toEqual({});
});

test.for([
  [{ DISCORD_TOKEN: 'your-token-here' }, 'DISCORD_TOKEN is a placeholder'],
  [{ DISCORD_TOKEN: '<token>' }, 'DISCORD_TOKEN is a placeholder'],
  [{ HEALTH_PORT: '80a' }, 'HEALTH_PORT must be a whole number from 1 to 65535, not "80a"'],
  [{ SHARDS: '0' }, 'SHARDS needs SHARD_COUNT'],
  [{ SHARDS: '0,2', SHARD_COUNT: '2' }, 'from 0 to 1, not "2"'],
  [{ DATABASE_URL: 'mysql://me:secret@host' }, /^DATABASE_URL must be an address that starts with postgres:\/\/[^@]*$/],
  [{ DISCORD_API_URL: 'localhost:80' }, 'DISCORD_API_URL must be'],
] as const)('%o names its fix', ([environment, message]) => {
  expect(() => settingsOf({ DISCORD_TOKEN: TOKEN, ...environment })).toThrow(message);
});

test('a DATA_DIR that starts with ~/ is in the home folder', () => {
  const storeFor = (DATA_DIR: string) => settingsOf({ DISCORD_TOKEN: TOKEN, DATA_DIR }).store;
  expect(['~/games', '~games'].map(storeFor)).toEqual([
    { file: join(homedir(), 'games', 'fantasy-combat.sqlite') },
    { file: resolve('~games', 'fantasy-combat.sqlite') },
  ]);
});

test('a database password works as it is pasted, or encoded', () => {
  const clientOf = (DATABASE_URL: string) => new pg.Client(postgresIn({ DATABASE_URL })?.url);
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(...'#/?@:[]&=%+z1'), minLength: 1 }),
      fc.boolean(),
      (password, isEncoded) => {
        // These two forms already mean something else in an address.
        fc.pre(isEncoded || !/%\d\d|\/[^/@]*\?\w+=/.test(password));
        const typed = isEncoded ? encodeURIComponent(password) : password;
        expect(clientOf(`postgres://me:${typed}@db.example:6432/games?application_name=a@b`)).toMatchObject({
          password,
          host: 'db.example',
          port: 6432,
          database: 'games',
        });
      },
    ),
    { numRuns: 500 },
  );
  expect(clientOf('postgres://db.example:6432/games?user=me@home')).toMatchObject({ port: 6432, user: 'me@home' });
});

test('a password that .env cut at its # is told to use quotes', () => {
  const saved = (quote: string) => sourceOf(`${CLEAN}DATABASE_URL=${quote}postgres://me:top#secret@host/games${quote}`);
  expect(() => botSettings(saved(''))).toThrow('put it in quotes');
  expect(botSettings(saved('"')).store).toEqual({ url: 'postgres://me:top%23secret@host/games' });
});

test('PORT is for /healthz only when the real environment sets it, and HEALTH_PORT wins', () => {
  const healthOf = (saved: string, real = {}) => botSettings(sourceOf(CLEAN + saved, real)).health?.port;
  expect([healthOf('PORT=3000'), healthOf('', { PORT: '8000' }), healthOf('HEALTH_PORT=81', { PORT: '8000' })]).toEqual(
    [undefined, 8000, 81],
  );
});

test('a log level is read in any case, or refused with the list', () => {
  expect(logLevel({ LOG_LEVEL: 'DEBUG' }, 'info')).toBe('debug');
  expect(() => logLevel({ LOG_LEVEL: 'loud' }, 'info')).toThrow('one of trace, debug');
});

test('a bot that cannot start says why in one line, exits non-zero, and never falls back to the playground', async () => {
  const { discord, folder } = await openHost();
  writeFileSync(join(folder, 'file'), '');
  const reachable = { DISCORD_API_URL: discord.apiUrl };
  const attempts = [
    [run(['bot'], reachable), 'DISCORD_TOKEN is not set'],
    [run(['start'], { ...reachable, DISCORD_TOKEN: TOKEN }), 'Discord rejected DISCORD_TOKEN'],
    [
      run(['bot'], { ...reachable, DISCORD_TOKEN: TOKEN, DATA_DIR: join(folder, 'file', 'data') }),
      'Set DATA_DIR to a folder',
    ],
    [run(['bot'], { DISCORD_TOKEN: TOKEN }), 'Cannot log in to Discord'],
  ] as const;
  for (const [program, fix] of attempts) {
    const { code, stderr } = await finished(program);
    expect([code, stderr.split('\n')]).toEqual([1, [expect.stringContaining(fix), '']]);
    expect(stderr).not.toContain(TOKEN);
  }
});
