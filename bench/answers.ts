import { join } from 'node:path';
import { sql } from 'kysely';
import { openStore } from '../src/cli/open-store.js';
import type { Interaction } from '../src/playground/stand-in/interactions.js';
import type { Database } from '../src/store/schema.js';
import { eventually } from '../test/support/bot-process.js';
import { GUILD, person, upTo } from '../test/support/cast.js';
import { emptyDatabase, startCluster } from '../test/support/postgres.js';
import { Table } from '../test/support/table.js';
import { median, printTable } from './figures.js';
import { fillRecords, storedPlayer } from './records.js';
import { type Rig, withRig } from './rig.js';
import type { Timed } from './visit.js';
import { visit } from './visit.js';

const VISITS = 5;
const SIZES = [2000, 1_000_000];

async function measure(rig: Rig, db: Database, results: number) {
  await fillRecords(db, GUILD, results);
  await sql`${sql.raw(rig.isPostgres ? 'vacuum analyze' : 'pragma wal_checkpoint(truncate)')}`.execute(db);
  rig.discord.rest.latencyMs = 0;
  const times = new Map<string, number[]>();
  let lastMs = 0;
  async function settle({ answered }: Interaction) {
    const from = performance.now();
    if (!(await answered)) throw new Error('No answer');
    lastMs = performance.now() - from;
    await rig.quiet(70);
  }
  const timed: Timed = async (label, act) => {
    await act();
    times.set(label, [...(times.get(label) ?? []), lastMs]);
  };
  for (const round of upTo(VISITS)) {
    const players = [0, 1].map((seat) => person(`P${seat}`, { id: storedPlayer(2 * round + seat) }));
    await visit(new Table(rig.discord, { settle, until: eventually }), db, timed, players);
  }
  await db.destroy();
  return times;
}

export async function answers() {
  const cluster = await startCluster();
  const columns = [];
  try {
    for (const results of SIZES) {
      columns.push(
        await withRig('ours', async (rig) =>
          measure(rig, (await openStore({ file: join(rig.folder, 'data/fantasy-combat.sqlite') })).db, results),
        ),
      );
    }
    for (const results of SIZES) {
      const url = await emptyDatabase(cluster.url);
      columns.push(
        await withRig('ours', async (rig) => measure(rig, (await openStore({ url })).db, results), {
          DATABASE_URL: url,
        }),
      );
    }
  } finally {
    cluster.remove();
  }
  printTable(
    ['Median to the answer, ms', 'SQLite, 100 players', '50,000', 'PostgreSQL, 100', '50,000'],
    [...columns[0].keys()].map((label) => [label, ...columns.map((times) => median(times.get(label)))]),
  );
}
