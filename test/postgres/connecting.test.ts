import { execFileSync, spawn } from 'node:child_process';
import { appendFileSync, chmodSync, chownSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, onTestFinished, test } from 'vitest';
import { openStore } from '../../src/cli/open-store.js';
import { postgresIn } from '../../src/cli/settings.js';
import { eventually } from '../support/bot-process.js';
import { bob, upTo } from '../support/cast.js';
import { freePort } from '../support/free-port.js';
import { emptyDatabase, query, startCluster } from '../support/postgres.js';
import { openHost } from '../support/running.js';
import { scratch } from '../support/scratch.js';

/** What opening the store says, if it fails. */
async function verdictOn(DATABASE_URL: string) {
  try {
    await (await openStore(postgresIn({ DATABASE_URL }) as { url: string })).db.destroy();
    return 'opens';
  } catch (error) {
    return (error as Error).message;
  }
}

test('a server that demands TLS, a certificate of its own and a password is reached by following each message', async () => {
  const cluster = await startCluster();
  onTestFinished(() => cluster.remove());
  await query(cluster.url, "create user bot password 'a#b/c'");
  await query(cluster.url, 'create database games owner bot');
  expect(await verdictOn(`${cluster.url}?sslmode=verify-full`)).toContain('The server has no TLS');
  const [key, certificate] = ['server.key', 'server.crt'].map((name) => join(cluster.data, name));
  const subject = ['-subj', '/CN=games', '-addext', 'subjectAltName=DNS:localhost'];
  execFileSync(
    'openssl',
    ['req', '-x509', '-nodes', '-newkey', 'rsa:2048', '-keyout', key, '-out', certificate, ...subject],
    { stdio: 'ignore' },
  );
  const { uid, gid } = statSync(cluster.data);
  chownSync(key, uid, gid);
  appendFileSync(join(cluster.data, 'postgresql.conf'), 'ssl = on\n');
  writeFileSync(join(cluster.data, 'pg_hba.conf'), 'hostssl all all 127.0.0.1/32 scram-sha-256\n');
  cluster.control('restart');

  const at = (rest: string, password = 'a#b/c') =>
    verdictOn(`postgres://bot:${password}@localhost:${new URL(cluster.url).port}/${rest}`);
  const trusted = `?sslmode=verify-full&sslrootcert=${certificate}`;
  expect(await at('games')).toContain('Add ?sslmode=verify-full');
  expect(await at('games?sslmode=verify-full')).toContain('add &sslrootcert=');
  expect(await at(`games${trusted}`, 'wrong')).toContain('Check the user and password');
  expect(await at(`other${trusted}`)).toContain('Create that database');
  expect(await at(`postgres${trusted}`)).toContain('Make that user the owner');
  expect(await at(`games${trusted}`)).toBe('opens');
});

test('behind PgBouncer in transaction mode it starts again and again, plays, and leaves nothing in a session', async () => {
  const direct = new URL(await emptyDatabase(inject('postgres')));
  const [folder, port] = [scratch(), await freePort()];
  chmodSync(folder, 0o755);
  writeFileSync(
    join(folder, 'pgbouncer.ini'),
    `[databases]\ngames = host=127.0.0.1 port=${direct.port} dbname=${direct.pathname.slice(1)} user=postgres
[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = ${port}\nunix_socket_dir =\nauth_type = any
pool_mode = transaction\nserver_round_robin = 1\n`,
  );
  const asUser = process.getuid?.() === 0 ? ['-u', 'postgres'] : [];
  const bouncer = spawn('pgbouncer', [...asUser, join(folder, 'pgbouncer.ini')], {
    stdio: 'ignore',
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
  });
  onTestFinished(() => void bouncer.kill('SIGKILL'));
  const DATABASE_URL = `postgres://postgres@127.0.0.1:${port}/games`;
  await eventually(() => query(DATABASE_URL, 'select 1').catch(() => false));
  await Promise.all(upTo(4).map(() => query(DATABASE_URL, 'select pg_sleep(0.2)')));
  for (const _ of upTo(3)) expect(await verdictOn(DATABASE_URL)).toBe('opens');

  const { table, startBot } = await openHost();
  await startBot({ DATABASE_URL });
  await table.beginSmash();
  await table.forfeit(bob);
  await table.waitFor('Play again');
  expect(
    await query(
      direct.href,
      "select 1 from pg_locks where locktype = 'advisory' and database = (select oid from pg_database where datname = current_database())",
    ),
  ).toEqual([]);
  for (const _ of upTo(4))
    expect(await query(DATABASE_URL, 'show idle_in_transaction_session_timeout')).toEqual([
      { idle_in_transaction_session_timeout: '0' },
    ]);
});
