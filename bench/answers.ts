import { join } from 'node:path';
import { sql } from 'kysely';
import { openStore } from '../src/cli/open-store.js';
import { gunner } from '../src/games/smash/turns.js';
import type { Interaction } from '../src/playground/stand-in/interactions.js';
import { BOT } from '../src/playground/stand-in/wire.js';
import type { User } from '../src/playground/stand-in/world.js';
import type { Database } from '../src/store/schema.js';
import { battleOf, statesOf } from '../test/support/battles.js';
import { eventually } from '../test/support/bot-process.js';
import { GUILD, moderator, person, upTo } from '../test/support/cast.js';
import { emptyDatabase, startCluster } from '../test/support/postgres.js';
import { SIXTY_ROUNDS } from '../test/support/seeds.js';
import { Table } from '../test/support/table.js';
import { median, printTable } from './figures.js';
import { fillRecords, storedPlayer } from './records.js';
import { type Rig, withRig } from './rig.js';

const VISITS = 9;

type Timed = (label: string, act: () => unknown) => Promise<void>;

/** Every command and control once. The two players are at the very bottom of the leaderboard, which is the slowest place. */
async function visit(table: Table, db: Database, timed: Timed, [one, two]: User[]) {
  const mine = () => table.privateTo(one);
  await timed('Autocomplete', () =>
    table.told(table.discord.command(one, table.channel, 'duel', { fighters: 'vamp m' }, 'fighters')),
  );
  for (const name of ['help', 'odds', 'leaderboard']) await timed(`/${name}`, () => table.command(one, name));
  await timed('Next page', () => table.press(one, 'Next'));
  await timed('/stats', () => table.command(one, 'stats', { user: two }));
  await timed('/settings', () =>
    table.command({ ...one, permissions: moderator.permissions }, 'settings', { rounds: 'all' }),
  );
  await timed('/play', () => table.command(one, 'play'));
  await timed('Menu choice', () => table.choose(one, 'First', 'Vampire', mine()));
  await timed('Fight', () => table.press(one, 'Fight', mine()));
  for (const label of ['Skip', 'Log', 'Change fighters', 'Play again'])
    await timed(label, () => table.press(one, label));
  await table.press(one, 'Skip');
  await timed('Exit', () => table.press(one, 'Exit'));
  await timed('/duel, 60 rounds', () => table.command(one, 'duel', { fighters: 'harry harry', seed: SIXTY_ROUNDS }));
  for (const label of ['Skip', 'Log'])
    await timed(`${label}, 60 rounds`, () => table.waitFor(label).then(() => table.press(one, label)));
  await timed('/challenge', () => table.command(one, 'challenge', { user: two }));
  await timed('First pick', () => table.choose(one, 'secret'));
  await timed('Last pick, with records', () => table.choose(two, 'secret'));
  await table.press(one, 'Skip');
  await timed('Play a series', () => table.press(one, 'Play a series'));
  await timed('Decline', () => table.press(two, 'Decline'));
  await timed('/series', () => table.command(two, 'series', { user: BOT }));
  await timed('Pick against the computer', () => table.choose(two, 'secret'));
  await timed('/stop', () => table.command(two, 'stop'));
  await timed('Confirm, with records', () => table.press(two, 'Confirm', table.privateTo(two)));
  await visitSmash(table, db, timed, two);
  await table.command(one, 'forget');
  await timed('/forget, Confirm', () => table.press(one, 'Confirm', mine()));
}

async function visitSmash(table: Table, db: Database, timed: Timed, host: User) {
  await timed('/smash', () => table.command(host, 'smash'));
  for (const label of ['Enter', 'Pick a pumpkin', 'Add computer', 'Start'])
    await timed(label, () => table.waitFor(label).then(() => table.press(host, label)));
  const late = [...statesOf(battleOf('late', 6), ({ pumpkins, seat }) => (pumpkins[seat].x < 400 ? 135 : 45))].find(
    ({ turn }) => turn === 100,
  );
  const pumpkins = late.pumpkins.map((pumpkin) =>
    pumpkin === gunner(late) ? { ...pumpkin, player: { id: host.id, name: host.name } } : pumpkin,
  );
  await db
    .updateTable('matches')
    .set({ state: JSON.stringify({ ...late, pumpkins }) })
    .where('kind', '=', 'smash')
    .where('channel_id', '=', table.channel.id)
    .execute();
  await table.command(host, 'smash');
  await eventually(() => table.text.includes('rot takes'));
  for (const [label, control] of [
    ['Aim', '◀ 1°'],
    ['Exact angle', 'Exact angle'],
    ['Fire', 'Fire'],
  ])
    await timed(`${label}, six players, turn 100`, () => table.press(host, control));
  await table.command(moderator, 'stop');
}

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
    for (const results of [100_000, 1_000_000]) {
      columns.push(
        await withRig('ours', async (rig) =>
          measure(rig, (await openStore({ file: join(rig.folder, 'data/fantasy-combat.sqlite') })).db, results),
        ),
      );
    }
    for (const results of [100_000, 1_000_000]) {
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
    ['Median to the answer, ms', 'SQLite, 100,000 results', '1,000,000', 'PostgreSQL, 100,000', '1,000,000'],
    [...columns[0].keys()].map((label) => [label, ...columns.map((times) => median(times.get(label)))]),
  );
}
