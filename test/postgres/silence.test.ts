import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { expect, inject, onTestFinished, test } from 'vitest';
import { openPostgres } from '../../src/store/postgres.js';
import { selectSettings, upsertSettings } from '../../src/store/settings.js';
import { emptyDatabase, query } from '../support/postgres.js';

const SILENCE_MS = 1500;
const SETTINGS = { scope: 'here', pace: 'slow', rounds: 'all', language: null };

/** A store behind a relay. `cut` makes the connections that exist go silent, with neither end told. */
async function openBehindRelay() {
  const url = await emptyDatabase(inject('postgres'));
  const sockets: Socket[] = [];
  const relay = createServer((near) => {
    const far = connect(Number(new URL(url).port), '127.0.0.1');
    for (const socket of [near, far]) sockets.push(socket.on('error', () => {}));
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const relayed = Object.assign(new URL(url), { port: (relay.address() as AddressInfo).port });
  const { db } = await openPostgres(relayed.href, () => {}, SILENCE_MS);
  onTestFinished(async () => {
    await db.destroy();
    for (const socket of sockets) socket.destroy();
    relay.close();
  });
  const cut = () => {
    for (const socket of sockets) socket.unpipe();
  };
  return { url, db, cut };
}

test('a connection that goes silent fails one query, and is not used again', async () => {
  const { db, cut } = await openBehindRelay();
  await upsertSettings(db, SETTINGS);
  cut();
  await expect(selectSettings(db, 'here')).rejects.toThrow();
  expect(await selectSettings(db, 'here')).toEqual(SETTINGS);
});

test('a process that is cut off in mid-transaction loses its locks and its changes', async () => {
  const { url, db, cut } = await openBehindRelay();
  await upsertSettings(db, SETTINGS);
  const cutOff = db.transaction().execute(async (transaction) => {
    await upsertSettings(transaction, { ...SETTINGS, pace: 'instant' });
    cut();
  });
  await expect(cutOff).rejects.toThrow();
  expect(await query(url, 'select * from settings for update')).toEqual([SETTINGS]);
});
