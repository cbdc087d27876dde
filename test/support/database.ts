import { join } from 'node:path';
import { inject, onTestFinished } from 'vitest';
import { openStore } from '../../src/cli/open-store.js';
import { emptyDatabase } from './postgres.js';
import { scratch } from './scratch.js';

/** SQLite under `npm test`, and PostgreSQL under `npm run test:postgres`. */
export async function newAddress() {
  const cluster = inject('postgres');
  return cluster ? { url: await emptyDatabase(cluster) } : { file: join(scratch(), 'store.sqlite') };
}

/** A store that lasts one test. */
export async function openDatabase(address?: Awaited<ReturnType<typeof newAddress>>) {
  const { db } = await openStore(address ?? (await newAddress()));
  onTestFinished(() => db.destroy());
  return db;
}
