import { readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readEnvironment } from '../../src/cli/environment.js';
import { botSettings, logLevel } from '../../src/cli/settings.js';
import { finished, openHost, run } from '../support/running.js';
import { scratch } from '../support/scratch.js';

const TOKEN = 'abc.DEF-1.gh_i';
const CLEAN = `DISCORD_TOKEN=${TOKEN}\nSHARD_COUNT=2\n`;

function environmentOf(saved: string | Buffer, real = {}) {
  const file = join(scratch(), '.env');
  writeFileSync(file, saved);
  return readEnvironment(file, real);
}

test.for([
  ['Windows line ends and a byte-order mark', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['spaces, export and lower case', `export discord_token = ${TOKEN} \n Shard_Count= 2`],
  ['curly and unclosed quotes', `DISCORD_TOKEN=“${TOKEN}”\nSHARD_COUNT="2`],
  ['a Bot prefix and empty values', `DISCORD_TOKEN=Bot ${TOKEN}\nSHARD_COUNT=2\nDATABASE_URL=\nHEALTH_PORT=""`],
])('a .env with %s reads like a clean one', ([, saved]) => {
  expect(botSettings(environmentOf(saved))).toEqual(botSettings({ DISCORD_TOKEN: TOKEN, SHARD_COUNT: '2' }));
});

test('the real environment wins, and the example file sets nothing', () => {
  expect(environmentOf(CLEAN, { SHARD_COUNT: '3', DISCORD_TOKEN: '' })).toEqual({
    DISCORD_TOKEN: TOKEN,
    SHARD_COUNT: '3',
  });
  expect(environmentOf(readFileSync('.env.example'))).toEqual({});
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
  expect(() => botSettings({ DISCORD_TOKEN: TOKEN, ...environment })).toThrow(message);
});

test('a DATA_DIR that starts with ~/ is in the home folder', () => {
  const storeFor = (DATA_DIR: string) => botSettings({ DISCORD_TOKEN: TOKEN, DATA_DIR }).store;
  expect(['~/games', '~games'].map(storeFor)).toEqual([
    { file: join(homedir(), 'games', 'fantasy-combat.sqlite') },
    { file: join('~games', 'fantasy-combat.sqlite') },
  ]);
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
    const { code, stdout, stderr } = await finished(program);
    expect([code, stdout, stderr.split('\n')]).toEqual([1, '', [expect.stringContaining(fix), '']]);
    expect(stderr).not.toContain(TOKEN);
  }
});
