import { expect, inject, onTestFinished, test } from 'vitest';
import { openStore } from '../../src/cli/open-store.js';
import { BOT } from '../../src/playground/stand-in/wire.js';
import { insertShare, insertTry, upsertEntry } from '../../src/store/daily.js';
import { setRemoved } from '../../src/store/removals.js';
import { KEYS } from '../../src/store/schema.js';
import { endSeason } from '../../src/store/seasons.js';
import { eventually } from '../support/bot-process.js';
import { alice, bob, carol, GUILD, person, textOf, upTo } from '../support/cast.js';
import { addEmoji } from '../support/emoji.js';
import { freePort } from '../support/free-port.js';
import { emptyDatabase, query, startCluster } from '../support/postgres.js';
import { releasedStore } from '../support/released-store.js';
import { finished, openHost, run } from '../support/running.js';
import { scratch } from '../support/scratch.js';

const guildOn = (key: number) => ({ guildId: `${(6n * 2n ** 36n + BigInt(key)) << 22n}` });

test('processes that start together migrate once', async () => {
  const url = await emptyDatabase(inject('postgres'));
  const stores = await Promise.all(upTo(6).map(() => openStore({ url })));
  await Promise.all(stores.map(({ db }) => db.destroy()));
  expect(await query(url, 'select name from kysely_migration order by name')).toEqual([
    { name: '0001' },
    { name: '0002' },
  ]);
});

test('two processes serve two shards, and each resumes only its own games, also after the count changes', async () => {
  const { table, startBot } = await openHost();
  const DATABASE_URL = await emptyDatabase(inject('postgres'));
  const bots = await Promise.all(['0', '1'].map((SHARDS) => startBot({ DATABASE_URL, SHARDS, SHARD_COUNT: '2' })));
  const tables = [
    table.elsewhere(guildOn(0)),
    table.elsewhere(guildOn(1)),
    table.elsewhere(guildOn(2)),
    table.elsewhere({ guildId: null }),
  ];
  for (const one of tables) await one.command(alice, 'duel', { fighters: 'harry harry' });
  await Promise.all(bots.map((bot) => bot.kill()));

  await startBot({ DATABASE_URL, SHARDS: '2', SHARD_COUNT: '3' });
  await tables[2].waitFor('Play again');
  expect(tables.map((one) => one.offers('Play again'))).toEqual([false, false, true, false]);
  await startBot({ DATABASE_URL, SHARDS: '0,1', SHARD_COUNT: '3' });
  for (const one of tables) await one.waitFor('Play again');
});

test('two processes on one shard apply each move and each result once', async () => {
  const { table, startBot, discord } = await openHost();
  addEmoji(discord);
  const DATABASE_URL = await emptyDatabase(inject('postgres'));
  const bots = await Promise.all(upTo(2).map(() => startBot({ DATABASE_URL })));
  await table.beginSmash();
  const stored = async () => JSON.parse((await query(DATABASE_URL, 'select state from matches'))[0].state);
  const { seat, pumpkins } = await stored();
  await Promise.all(upTo(12).map(() => table.send(table.gunner(), '◀ 1°').answered));
  await eventually(async () => (await query(DATABASE_URL, 'select 1 from clicks')).length === 4 + 12);
  expect((await stored()).pumpkins[seat].angle).toBe(pumpkins[seat].angle + 12);
  await table.forfeit(bob);
  await table.waitFor('Play again');
  expect(await query(DATABASE_URL, 'select wins, losses from standings order by wins')).toEqual([
    { wins: 0, losses: 1 },
    { wins: 1, losses: 0 },
  ]);
  for (const { stdout, stderr } of bots) expect([stdout.includes('"level":50'), stderr]).toEqual([false, '']);
});

test('the slower of two processes on one shard leaves a command that the other has answered alone', async () => {
  const { table, startBot, discord } = await openHost();
  addEmoji(discord);
  const DATABASE_URL = await emptyDatabase(inject('postgres'));
  const [slower] = await Promise.all(upTo(2).map(() => startBot({ DATABASE_URL })));
  slower.child.kill('SIGSTOP');
  const commands = [['smash'], ['tournament'], ['daily'], ['duel', { fighters: 'harry harry' }]];
  for (const name of ['challenge', 'series']) commands.push([name], [name, { user: BOT }]);
  const sent = commands.map(([name, options], index) =>
    discord.command(person(`P${index}`), table.elsewhere().channel, name, options),
  );
  await Promise.all(sent.map(({ answered }) => answered));
  slower.child.kill('SIGCONT');
  // Both answer /help, which shows that the slower one has caught up.
  const help = discord.command(alice, table.channel, 'help');
  await eventually(() => help.extraAnswers > 0);
  await slower.kill('SIGTERM');
  expect(sent.map(({ extraAnswers }) => extraAnswers)).toEqual(commands.map(() => 0));
});

test('when the database is slow, everything is acknowledged in time, and lands where it belongs', async () => {
  const { table, discord, startBot } = await openHost();
  const DATABASE_URL = await emptyDatabase(inject('postgres'));
  await startBot({ DATABASE_URL });
  const [fight, stats] = [table.elsewhere(), table.elsewhere()];
  await table.command(alice, 'challenge', { user: bob });
  const locked = query(DATABASE_URL, 'begin; lock table matches, standings; select pg_sleep(3.5); commit');
  await eventually(
    async () => (await query(DATABASE_URL, "select 1 from pg_stat_activity where wait_event = 'PgSleep'")).length,
  );
  const slow = [
    discord.command(alice, fight.channel, 'duel', { fighters: 'blue barbarian' }),
    discord.command(alice, stats.channel, 'stats'),
    discord.command(carol, table.channel, 'stop'),
    table.send(bob, 'Decline'),
  ];
  expect((await Promise.all(slow.map(({ answered }) => answered))).map((answer) => answer?.type)).toEqual([5, 5, 5, 6]);
  await locked;
  await eventually(
    () => fight.offers('Play again') && stats.text.includes('No games') && table.text.includes('Bob declined'),
  );
  expect(textOf(table.privateTo(carol))).toMatch(/Manage Messages|No game is running/);
});

test('while the server is down /healthz is false and players are told; then play resumes', async () => {
  const { table, startBot } = await openHost();
  const cluster = await startCluster();
  onTestFinished(() => cluster.remove());
  const port = await freePort();
  const health = async () => (await fetch(`http://127.0.0.1:${port}/healthz`)).json();
  await startBot({ DATABASE_URL: cluster.url, HEALTH_PORT: `${port}` });
  await table.command(alice, 'challenge', { user: bob });
  cluster.control('-m', 'immediate', 'stop');
  expect(await table.choose(alice, 'secret')).toContain('could not reach my records');
  expect([await health(), table.text.includes('has picked')]).toEqual([
    { gateway: true, database: false, pictures: true },
    false,
  ]);
  cluster.control('start');
  await table.choose(alice, 'secret');
  expect([await health(), table.text.includes('has picked')]).toEqual([
    { gateway: true, database: true, pictures: true },
    true,
  ]);
});

test('copy-to-postgres copies every row, and refuses a database that holds any', async () => {
  const DATA_DIR = scratch();
  const { db: sqlite } = await openStore({ file: releasedStore(DATA_DIR, 'format-1-every-phase') });
  await sqlite
    .insertInto('match_players')
    .values(upTo(4500).map((index) => ({ user_id: `${index % 7}`, match_id: `${index}` })))
    .execute();
  const ofDay = { user_id: '1', day: 1 };
  await insertTry(sqlite, { ...ofDay, match_id: '1', cost: null, streak: 2 });
  await upsertEntry(sqlite, { ...ofDay, scope: GUILD, name: 'Ann' });
  await insertShare(sqlite, { ...ofDay, channel_id: '1' });
  await setRemoved(sqlite, GUILD, '1', true);
  await endSeason(sqlite, GUILD, 1, [{ scope: GUILD, game: 'series', season: 1, user_id: '1', place: 1 }]);
  const DATABASE_URL = await emptyDatabase(inject('postgres'));
  const copy = () => finished(run(['copy-to-postgres'], { DATA_DIR, DATABASE_URL }));
  expect((await copy()).code).toBe(0);
  expect(await copy()).toMatchObject({ code: 1, stderr: expect.stringContaining('already holds data') });
  const inOrder = (rows: object[]) => rows.map((row) => JSON.stringify(row)).sort();
  for (const name of Object.keys(KEYS).filter((table) => table !== 'probes')) {
    const original = inOrder(
      await sqlite
        .selectFrom(name as never)
        .selectAll()
        .execute(),
    );
    expect([original.length > 0, inOrder(await query(DATABASE_URL, `select * from ${name}`))]).toEqual([
      true,
      original,
    ]);
  }
  await sqlite.destroy();
});
