import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readdirSync, readFileSync, statSync, truncateSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { envFor, eventually, MAIN, type Program } from '../support/bot-process.js';
import { alice, bob, person, upTo } from '../support/cast.js';
import { freePort, healthAt } from '../support/free-port.js';
import { releasedStore } from '../support/released-store.js';
import { finished, openHost, run } from '../support/running.js';
import { scratch } from '../support/scratch.js';

const onLinux = test.runIf(process.platform === 'linux');

/** Overwrites the first page of a table or an index. */
function damage(file: string, name: string) {
  const sqlite = new Sqlite(file);
  sqlite.pragma('wal_checkpoint(truncate)');
  const page = sqlite.prepare('select rootpage from sqlite_schema where name = ?').pluck().get(name) as number;
  // A write makes other connections forget the pages that they have cached.
  sqlite.exec('insert into clicks values (random(), 0)').close();
  const descriptor = openSync(file, 'r+');
  writeSync(descriptor, Buffer.alloc(4096, 7), 0, 4096, (page - 1) * 4096);
  closeSync(descriptor);
}

describe('a damaged store', () => {
  test.for([
    ['cut to nothing', (file: string) => truncateSync(file, 0)],
    ['cut short', (file: string) => truncateSync(file, 20_000)],
    ['with a bad page', (file: string) => damage(file, 'standings')],
  ] as const)('%s is refused and left as it is, and is not backed up', async ([, harm]) => {
    const DATA_DIR = scratch();
    const file = releasedStore(DATA_DIR);
    harm(file);
    const before = readFileSync(file);
    for (const args of [['bot'], ['backup', 'copy.sqlite']]) {
      const { code, stderr } = await finished(run(args, { DATA_DIR, DISCORD_TOKEN: 'a.b.c' }, DATA_DIR));
      expect([code, stderr]).toEqual([1, expect.stringMatching(/^[^\n]*The store is damaged\. Put a backup[^\n]*\n$/)]);
    }
    expect([readFileSync(file).equals(before), readdirSync(DATA_DIR)]).toEqual([true, ['fantasy-combat.sqlite']]);
  });

  test('that is found while running is named, and fails /healthz', async () => {
    const { table, folder, startBot } = await openHost();
    const port = await freePort();
    const bot = await startBot({ HEALTH_PORT: `${port}` });
    damage(join(folder, 'data', 'fantasy-combat.sqlite'), 'settings');
    damage(join(folder, 'data', 'fantasy-combat.sqlite'), 'sqlite_autoindex_settings_1');
    await table.command(alice, 'duel', { fighters: 'blue medusa' });
    await bot.says(/The store is damaged/);
    expect(await healthAt(port)).toMatchObject({ database: false });
  });
});

describe('a full disk', () => {
  onLinux('is named, fails /healthz, and play resumes once there is room', async () => {
    const { table, folder, startBot } = await openHost();
    const port = await freePort();
    const bot = await startBot({ HEALTH_PORT: `${port}` });
    const limitFiles = (bytes: string) => execFileSync('prlimit', [`--pid=${bot.child.pid}`, `--fsize=${bytes}:`]);
    await table.command(alice, 'challenge', { user: bob });
    limitFiles(`${statSync(join(folder, 'data', 'fantasy-combat.sqlite-wal')).size}`);
    expect(await table.choose(alice, 'secret')).toContain('could not reach my records');
    await bot.says(/Free some space/);
    expect([await healthAt(port), bot.stdout.includes('rollback')]).toMatchObject([{ database: false }, false]);
    limitFiles('unlimited');
    await table.choose(alice, 'secret');
    await eventually(() => table.text.includes('has picked'));
  });

  onLinux('leaves no file that looks like a backup', async () => {
    const [DATA_DIR, elsewhere] = [scratch(), scratch()];
    releasedStore(DATA_DIR);
    const backup = spawn('prlimit', ['--fsize=9000', process.execPath, MAIN, 'backup', 'copy.sqlite'], {
      cwd: elsewhere,
      env: { PATH: process.env.PATH, DATA_DIR },
    });
    const [[message], [code]] = await Promise.all([once(backup.stderr, 'data'), once(backup, 'close')]);
    expect([code, `${message}`, readdirSync(elsewhere)]).toEqual([1, expect.stringContaining('Free some space'), []]);
  });
});

describe('the log', () => {
  async function expectUnharmed({ table, discord }: Awaited<ReturnType<typeof openHost>>, bot: Program['child']) {
    await eventually(() => discord.commands.length > 0);
    // Each refused answer logs a warning of about a kilobyte.
    discord.rest.faults = () => ({ fail: 10062 });
    let refused = 0;
    discord.rest.on('call', () => refused++);
    for (const index of upTo(400)) discord.command(person(`P${index}`), table.channel, 'help');
    await eventually(() => refused >= 400);
    discord.rest.faults = () => undefined;
    expect(await table.command(alice, 'help')).toContain('/duel');
    bot.kill('SIGTERM');
    await eventually(() => bot.exitCode !== null, 8000);
    expect(bot.exitCode).toBe(0);
  }

  onLinux('on a full disk does not stop the bot', async () => {
    const host = await openHost();
    const full = openSync('/dev/full', 'w');
    const bot = spawn(process.execPath, [MAIN, 'bot'], {
      cwd: host.folder,
      env: envFor(host.discord),
      stdio: ['ignore', full, full],
    });
    onTestFinished(() => void bot.kill('SIGKILL'));
    closeSync(full);
    await expectUnharmed(host, bot as Program['child']);
  });

  test.for(['pause', 'destroy'] as const)('whose reader does a %s does not stop the bot', async (how) => {
    const host = await openHost();
    const { child } = await host.startBot();
    child.stdout[how]();
    await expectUnharmed(host, child);
  });
});
