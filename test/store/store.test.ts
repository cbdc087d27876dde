import { sql } from 'kysely';
import { pino } from 'pino';
import { describe, expect, inject, test } from 'vitest';
import { GAMES } from '../../commands/index.js';
import { openStore } from '../../src/cli/open-store.js';
import { DEFAULT_STYLE } from '../../src/games/combat/style.js';
import { startExhibition } from '../../src/games/duel/duel.js';
import { MatchRepository } from '../../src/matches/repository.js';
import { deleteMatchesOf, deleteOld } from '../../src/store/deleting.js';
import { newAddress, openDatabase } from '../support/database.js';
import { ann, ben } from '../support/playing.js';

async function open(address?: Awaited<ReturnType<typeof newAddress>>) {
  const db = await openDatabase(address);
  return { db, repository: new MatchRepository(db, GAMES, Date.now, pino()) };
}

const channel = { guildId: 'guild', id: 'channel', parentId: null, shardId: null };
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
