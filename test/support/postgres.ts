import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chmodSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { freePort } from './free-port.js';

const DEBIAN = '/usr/lib/postgresql';

/** A throw-away cluster on loopback. Throws if PostgreSQL is not installed. */
export async function startCluster() {
  const folder = mkdtempSync(join(tmpdir(), 'fantasy-combat-pg-'));
  const data = join(folder, 'data');
  const port = await freePort();
  chmodSync(folder, 0o777);
  const options = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''`;
  const control = (...args: string[]) =>
    postgres('pg_ctl', ['-D', data, '-w', '-l', join(folder, 'log'), '-o', options, ...args]);
  postgres('initdb', ['-D', data, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-sync']);
  control('start');
  return {
    url: `postgres://postgres@127.0.0.1:${port}`,
    data,
    control,
    remove() {
      control('-m', 'immediate', 'stop');
      rmSync(folder, { recursive: true });
    },
  };
}

export async function query(url: string, text: string) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

export async function emptyDatabase(clusterUrl: string) {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await query(clusterUrl, `create database ${name}`);
  return `${clusterUrl}/${name}`;
}

/** Debian keeps the server's programs off the PATH, and they refuse to run as root. */
function postgres(program: string, args: string[]) {
  const installed = existsSync(DEBIAN)
    ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin', program))
    : [];
  const command = [installed.findLast(existsSync) ?? program, ...args];
  const [file, ...rest] = process.getuid?.() === 0 ? ['runuser', '-u', 'postgres', '--', ...command] : command;
  execFileSync(file, rest, { cwd: tmpdir(), stdio: ['ignore', 'ignore', 'pipe'] });
}
