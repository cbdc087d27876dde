import { describe, expect, test } from 'vitest';
import { COMPUTER } from '../../src/games/players.js';
import { deleteRecordsOf } from '../../src/store/deleting.js';
import { cy } from '../support/moves.js';
import { ann, ben } from '../support/playing.js';
import { champion, DAY, dee, eve, leftEarly, openRecords, withChance } from '../support/records.js';

type Records = Awaited<ReturnType<typeof openRecords>>;

const FRESH_STARTS: [string, (records: Records) => Promise<unknown>][] = [
  ['deleting a player’s records', ({ db }) => deleteRecordsOf(db, ann.id)],
  ['deleting their opponent’s', ({ db }) => deleteRecordsOf(db, ben.id)],
  ['a new season', ({ newSeason }) => newSeason()],
];
const MOVED = { why: undefined };
const LIMITED = { why: 'daily-limit' };
const FIRST_WIN = { before: 1000, after: expect.closeTo(1137.51), ...MOVED };
const FIRST_LOSS = { before: 1000, after: expect.closeTo(926.68), ...MOVED };

describe('an early forfeit', () => {
  test('moves only the leaver’s rating, and is still a win and a loss', async () => {
    const { record, standingOf } = await openRecords();
    expect(await record([ann, leftEarly(ben)])).toMatchObject([{ after: 1000, why: 'early-forfeit' }, FIRST_LOSS]);
    expect([await standingOf(ann), await standingOf(ben)]).toMatchObject([
      { wins: 1, rated_games: 0 },
      { losses: 1, rated_games: 1 },
    ]);
  });

  test('leaves the rest of a table rated as if the leaver had not been there', async () => {
    const { record } = await openRecords();
    const last = { after: expect.closeTo(889.56) };
    expect(await record([ann, ben, leftEarly(cy)])).toMatchObject([FIRST_WIN, FIRST_LOSS, last]);
  });
});

describe('a rating is provisional', () => {
  test.for([
    ['after two games', [[ben], [cy]], 1],
    [
      'after two games with four opponents',
      [
        [ben, cy],
        [dee, eve],
      ],
      1,
    ],
    ['after four games with two opponents', [[ben], [cy], [ben], [cy]], 1],
    ['when the third opponent left early', [[ben], [cy], [leftEarly(dee)], [ben]], 1],
    ['when the third opponent came with the computer', [[ben], [cy], [dee, COMPUTER], [ben]], 1],
    ['until three games with three opponents', [[ben], [cy], [dee]], 0],
    ['until a third opponent comes at last', [[ben], [cy], [ben], [cy], [dee]], 0],
    ['until three games, though an opponent later left early', [[ben], [leftEarly(ben)], [cy], [dee]], 0],
  ] as const)('%s', async ([, games, is_provisional]) => {
    const { record, standingOf } = await openRecords();
    for (const opponents of games) await record([ann, ...opponents]);
    expect(await standingOf(ann)).toMatchObject({ is_provisional });
  });

  test('while its third opponent is from another game', async () => {
    const { record, beats } = await openRecords();
    await record([ann, dee], { game: 'smash' });
    await beats(ann, ben, cy);
    expect((await record([ann, ben]))[0]).toMatchObject({ isProvisional: true });
  });

  test('again in a new season, until three games in that season', async () => {
    const { record, beats, newSeason } = await openRecords();
    await beats(ann, ben, cy, dee);
    await newSeason();
    for (const isProvisional of [true, true, false])
      expect((await record([ann, ben]))[0]).toMatchObject({ isProvisional });
  });

  test.for(FRESH_STARTS)('with two opponents, since %s makes neither count twice', async ([, startAfresh]) => {
    const records = await openRecords();
    await records.beats(ann, ben, cy);
    await startAfresh(records);
    await records.beats(ann, ben, cy, ben);
    expect(await records.standingOf(ann)).toMatchObject({ is_provisional: 1 });
  });

  test('no more, once established, even if an opponent’s records are deleted', async () => {
    const { db, record, beats } = await openRecords();
    await beats(ann, ben, cy, dee);
    await deleteRecordsOf(db, dee.id);
    expect((await record([ann, ben]))[0]).toMatchObject({ isProvisional: false });
  });
});

describe('five games a day between two people are rated', () => {
  async function atTheLimit() {
    const records = await openRecords();
    await records.beats(ann, ben, ben, ben, ben, ben);
    return records;
  }

  test('over both rated games, whoever wins, and the sixth is only tallied', async () => {
    const { record, beats, standingOf } = await openRecords();
    await beats(ann, ben, ben, ben, ben);
    expect(await record([ben, ann])).toMatchObject([MOVED, MOVED]);
    expect(await record([ann, ben], { game: 'smash' })).toMatchObject([LIMITED, LIMITED]);
    expect(await standingOf(ann, 'smash')).toMatchObject({ wins: 1, score: 1000, rated_games: 0 });
  });

  test('in each server, until midnight UTC', async () => {
    const { record } = await atTheLimit();
    expect(await record([ann, ben], { scope: 'elsewhere' })).toMatchObject([MOVED, MOVED]);
    expect(await record([ann, ben], { now: DAY - 1 })).toMatchObject([LIMITED, LIMITED]);
    expect(await record([ann, ben], { now: DAY })).toMatchObject([MOVED, MOVED]);
  });

  test('and past that each is still rated against the rest of a table', async () => {
    const { record } = await atTheLimit();
    const second = { after: expect.closeTo(1061.7) };
    expect(await record([ann, cy, ben], { game: 'smash' })).toMatchObject([FIRST_WIN, second, FIRST_LOSS]);
  });

  test('and challenges, or games with the computer, use up none of them', async () => {
    const { record } = await openRecords();
    for (let game = 0; game < 5; game++) {
      await record([withChance(ann, 0.5), withChance(ben, 0.5)], { game: 'duel' });
      await record([ann, ben, COMPUTER]);
    }
    expect(await record([ann, ben])).toMatchObject([FIRST_WIN, FIRST_LOSS]);
  });

  test.for(FRESH_STARTS)('and %s allows no sixth', async ([, startAfresh]) => {
    const records = await atTheLimit();
    await startAfresh(records);
    expect(await records.record([ann, ben])).toMatchObject([LIMITED, LIMITED]);
  });
});

describe('one title a day', () => {
  const game = 'tournament';

  test('is all that a person gains in a server', async () => {
    const { record } = await openRecords();
    const first = [{ before: 0, after: 1, place: 1, isProvisional: false }];
    expect(await record([champion(ann)], { game })).toEqual(first);
    expect(await record([champion(ann)], { game, now: DAY - 1 })).toMatchObject([{ after: 1, ...LIMITED }]);
    expect(await record([champion(ben)], { game })).toEqual(first);
    expect(await record([champion(ann)], { game, scope: 'elsewhere' })).toEqual(first);
    expect(await record([champion(ann)], { game, now: DAY })).toMatchObject([{ after: 2, ...MOVED }]);
  });

  test.for([FRESH_STARTS[0], FRESH_STARTS[2]])('is not doubled by %s', async ([, startAfresh]) => {
    const records = await openRecords();
    await records.record([champion(ann)], { game });
    await startAfresh(records);
    expect(await records.record([champion(ann)], { game })).toMatchObject([{ after: 0, ...LIMITED }]);
  });
});
