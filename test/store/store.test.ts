import { join } from 'node:path';
import { sql } from 'kysely';
import { pino } from 'pino';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { GAMES } from '../../commands/index.js';
import { openStore } from '../../src/cli/open-store.js';
import { DEFAULT_STYLE } from '../../src/games/combat/style.js';
import { startExhibition } from '../../src/games/duel/duel.js';
import { COMPUTER, FORGOTTEN, type Player } from '../../src/games/players.js';
import { nextScoreUp } from '../../src/games/scoring.js';
import { recordOutcome } from '../../src/matches/records/record.js';
import { MatchRepository } from '../../src/matches/repository.js';
import { selectBoardPage, selectPlace } from '../../src/store/leaderboard.js';
import { deleteMatchesOf, deleteOld } from '../../src/store/matches.js';
import {
  deleteRecordsOf,
  selectFavourite,
  selectPerson,
  selectRivalries,
  selectStandings,
} from '../../src/store/records.js';
import type { Database } from '../../src/store/schema.js';
import { upTo } from '../support/cast.js';
import { ann, ben } from '../support/playing.js';
import { emptyDatabase } from '../support/postgres.js';
import { scratch } from '../support/scratch.js';

/** `npm test` runs this on SQLite, and `npm run test:postgres` on PostgreSQL. */
async function newAddress() {
  const cluster = inject('postgres');
  return cluster ? { url: await emptyDatabase(cluster) } : { file: join(scratch(), 'store.sqlite') };
}

async function open(address?: Awaited<ReturnType<typeof newAddress>>) {
  const { db } = await openStore(address ?? (await newAddress()));
  onTestFinished(() => db.destroy());
  return {
    db,
    repository: new MatchRepository(
      db,
      GAMES.map(({ rules }) => rules),
      Date.now,
      pino(),
    ),
  };
}

const channel = { guildId: 'guild', id: 'channel', parentId: null };
const fighting = startExhibition(ann, { fighters: ['vampire', 'medusa'], seed: 'seed' }, DEFAULT_STYLE);
const match = (id: string, more = {}) => ({
  id,
  kind: 'duel' as const,
  channel,
  language: 'en',
  isPrivate: false,
  state: fighting,
  version: 0,
  messages: '{}',
  sequelId: null,
  isExited: false,
  scoring: null,
  ...more,
});
const ending = (id: string) => ({
  before: match(id),
  after: match(id, { version: 1, state: { ...fighting, phase: 'finished' } }),
});

let games = 0;
function record(db: Database, finishers: Player[], more = {}, kind = 'smash') {
  const outcome = finishers.map((player, index) => ({
    player,
    place: index + 1,
    fighters: [],
    score: { kind: 'rating', isEarlyForfeit: false },
    ...more,
  }));
  return db
    .transaction()
    .execute((transaction) => recordOutcome(transaction, match(`game${games++}`, { kind }), outcome, 0));
}

describe('matches', () => {
  test('one game of a kind holds a channel, until it ends', async () => {
    const { repository } = await open();
    await repository.commit([{ after: match('a') }]);
    expect(await repository.commit([{ after: match('b') }])).toMatchObject({ kind: 'held', holders: [match('a')] });
    expect(await repository.commit([ending('a'), { after: match('b') }])).toHaveLength(2);
    expect(await repository.commit([{ after: match('c') }])).toMatchObject({ holders: [match('b')] });
  });

  test('a start that meets the holder just as it ends is refused or taken, and never fails', async () => {
    const { repository } = await open();
    await repository.commit([{ after: match('a') }]);
    const [start] = await Promise.all([repository.commit([{ after: match('b') }]), repository.commit([ending('a')])]);
    expect(Array.isArray(start)).toBe((await repository.find('b')) !== undefined);
  });

  test('a click applies once, a start happens once, and of two moves on one version one is outdated', async () => {
    const { repository } = await open();
    await repository.commit([{ after: match('a') }]);
    expect(await repository.commit([{ after: match('a') }])).toEqual({ kind: 'duplicate' });
    const results = await Promise.all(['one', 'two'].map((click) => repository.commit([ending('a')], click)));
    expect(results.filter((result) => result === 'outdated')).toHaveLength(1);
    expect(await repository.commit([ending('a')], results[0] === 'outdated' ? 'two' : 'one')).toEqual({
      kind: 'duplicate',
    });
  });

  test('a match whose result cannot be written is not written either', async () => {
    const { db, repository } = await open();
    await sql`drop table standings`.execute(db);
    await expect(
      repository.commit([{ after: match('a', { state: { ...fighting, players: [ann, ben] } }) }]),
    ).rejects.toThrow('standings');
    expect([await repository.find('a'), await db.selectFrom('results').selectAll().execute()]).toEqual([undefined, []]);
  });

  test('age deletes only closed matches; forgetting deletes any', async () => {
    const { db, repository } = await open();
    await repository.commit([{ after: match('a') }, ending('a'), { after: match('b') }], 'click');
    repository.writeBehind.add('a', { shown: { version: 1, isOver: true } });
    repository.writeBehind.add('b', { shown: { version: 7, isOver: true } });
    await repository.writeBehind.flush();
    await deleteOld(db, { matches: Date.now() + 1, clicks: Date.now() + 1 });
    expect([await repository.find('a'), await repository.find('b'), await repository.hasClick('click')]).toEqual([
      undefined,
      match('b'),
      false,
    ]);
    await deleteMatchesOf(db, ann.id);
    expect(await repository.find('b')).toBeUndefined();
  });
});

describe('records', () => {
  test('games that settle together lose no update', async () => {
    const { db } = await open();
    await Promise.all(upTo(20).map((game) => record(db, game % 2 ? [ann, ben] : [ben, ann], { fighters: ['medusa'] })));
    expect(await selectStandings(db, 'guild', [ann.id])).toMatchObject([{ wins: 10, losses: 10 }]);
    expect(await selectRivalries(db, 'guild', [ann.id, ben.id])).toMatchObject(Array(2).fill({ wins: 10, losses: 10 }));
    expect(await selectFavourite(db, 'guild', ann.id)).toEqual({ fighter: 'medusa', uses: 20 });
  });

  test('the daily limit is between two people, over both rated games, and spares the rest of the table', async () => {
    const { db } = await open();
    const cy = { id: '3', name: 'Cy' };
    for (const _ of upTo(5)) await record(db, [ann, ben], {}, 'series');
    await record(db, [ann, ben]);
    expect((await selectStandings(db, 'guild', [ann.id])).find(({ game }) => game === 'smash')).toMatchObject({
      wins: 1,
      score: 1000,
    });
    await record(db, [cy, ann, ben]);
    expect((await selectStandings(db, 'guild', [cy.id]))[0].score).toBeGreaterThan(1000);
  });

  test('nothing is kept of a forgotten player, and an upset against the computer is not one', async () => {
    const { db } = await open();
    await record(db, [ann, FORGOTTEN]);
    await record(db, [ann, COMPUTER], { upset: { fighter: 'medusa', opponent: 'vampire', chance: 0.1 } });
    expect(await db.selectFrom('people').selectAll().execute()).toMatchObject([
      { user_id: ann.id, upset_chance: null },
    ]);
  });

  test('a shared first place is a draw, and only a rarer upset replaces the last', async () => {
    const { db } = await open();
    for (const chance of [0.2, 0.1, 0.3])
      await record(db, [ann, ben], { place: 1, upset: { fighter: 'medusa', opponent: 'vampire', chance } });
    expect(await selectStandings(db, 'guild', [ann.id])).toMatchObject([{ wins: 0, losses: 0, draws: 3, streak: 0 }]);
    expect(await selectPerson(db, 'guild', ann.id)).toMatchObject({ upset_chance: 0.1 });
  });

  test('the pages list everyone once, by score, and a name is only ever text', async () => {
    const { db } = await open();
    const name = "'); drop table people; -- 🎃";
    for (const pair of upTo(7))
      await record(db, [
        { id: `${pair}1`, name },
        { id: `${pair}2`, name },
      ]);
    await deleteRecordsOf(db, '11');
    const listed = (
      await Promise.all(
        [0, 5, 10].map((offset) => selectBoardPage(db, { scope: 'guild', game: 'smash', season: 1 }, offset, 5)),
      )
    ).flat();
    const places = await Promise.all(listed.map((row) => selectPlace(db, row, nextScoreUp('rating', row.score))));
    expect(places).toEqual([...Array(6).fill(1), ...Array(7).fill(7)]);
    expect([new Set(listed.map(({ user_id }) => user_id)).size, listed[0].name]).toEqual([13, name]);
  });
});

test.skipIf(inject('postgres'))('a store that is full says so, and not that it cannot roll back', async () => {
  const { db, repository } = await open();
  await sql`pragma max_page_count = 1`.execute(db);
  await expect(repository.commit([{ after: match('a', { messages: ' '.repeat(99_000) }) }])).rejects.toThrow(
    'disk is full',
  );
});

test('a database from a newer release is refused and left as it was', async () => {
  const address = await newAddress();
  const { db } = await open(address);
  await sql`insert into kysely_migration values ('9999', '2030-01-01')`.execute(db);
  await expect(openStore(address)).rejects.toThrow('written by a newer release');
  expect((await sql`select name from kysely_migration order by name`.execute(db)).rows).toEqual([
    { name: '0001' },
    { name: '0002' },
    { name: '9999' },
  ]);
});
