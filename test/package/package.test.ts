import { execSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { envFor, eventually, Program } from '../support/bot-process.js';
import { alice } from '../support/cast.js';
import { openHost } from '../support/running.js';

test('the tarball installs in an empty folder, and duel, start and bot work there with their pictures', async () => {
  const { discord, table, folder } = await openHost();
  const tarball = execSync(`npm pack --silent --pack-destination "${folder}"`, { encoding: 'utf8' }).trim();
  writeFileSync(
    join(folder, 'package.json'),
    JSON.stringify({ private: true, allowScripts: { 'better-sqlite3': true } }),
  );
  execSync(`npm install --silent ./${tarball}`, { cwd: folder });
  expect(execSync('npx fantasy-combat duel vampire medusa', { cwd: folder, encoding: 'utf8' })).toContain('Round 1');
  const installed = (command: string, env: Record<string, string>) => {
    const program = new Program([join(folder, 'node_modules/.bin/fantasy-combat'), command], folder, env);
    onTestFinished(() => void program.kill());
    return program;
  };

  const url = await installed('start', { PORT: '0' }).says(/http:\/\/127\.0\.0\.1:\d+/);
  expect(
    await Promise.all(['/', '/page.js', '/style.css'].map(async (path) => (await fetch(url + path)).status)),
  ).toEqual([200, 200, 200]);

  await installed('bot', envFor(discord)).says(/Ready as/);
  await table.command(alice, 'play');
  await table.command(alice, 'smash');
  await eventually(() => table.offers('Enter'));
  expect([table.privateTo(alice), table.last].map(({ attachments }) => attachments[0].filename)).toEqual([
    'roster.jpeg',
    'intro.gif',
  ]);
});

test('a clone installs and builds with no development packages, as a hosting panel does it', async () => {
  const { discord, table, folder } = await openHost();
  // No more than the Docker image is built from.
  for (const name of readFileSync('.dockerignore', 'utf8').match(/(?<=^!).+/gm))
    cpSync(name, join(folder, name), { recursive: true });
  // Compiling SQLite's driver takes minutes, and the test above does it.
  cpSync('node_modules/better-sqlite3', join(folder, 'node_modules/better-sqlite3'), { recursive: true });
  execSync('npm install --silent', { cwd: folder, env: { ...process.env, NODE_ENV: 'production' } });
  expect(existsSync(join(folder, 'node_modules/vitest'))).toBe(false);
  const bot = new Program(['.'], folder, envFor(discord));
  onTestFinished(() => void bot.kill());
  await bot.says(/Ready as/);
  await table.command(alice, 'smash');
  await eventually(() => table.last?.attachments.length === 1);
});
