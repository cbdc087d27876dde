import { describe, expect, test } from 'vitest';
import { COMPUTER, FORGOTTEN, type Player } from '../../src/games/players.js';
import { lifetimeStandings } from '../../src/matches/records/standing.js';
import { selectFavourite, selectPerson, selectRivalries, selectStandings } from '../../src/store/records.js';
import { cy } from '../support/moves.js';
import { ann, ben } from '../support/playing.js';
import { dee, openRecords, SCOPE, tiedFirst } from '../support/records.js';

const ANN = { W: [ann, ben], L: [ben, ann], D: [tiedFirst(ann), tiedFirst(ben)] };

test.for([
  ['wins in a row make a streak', 'WWW', { wins: 3, losses: 0, draws: 0, streak: 3 }],
  ['losses in a row make a losing streak', 'LL', { wins: 0, losses: 2, draws: 0, streak: -2 }],
  ['a loss ends a streak', 'WWWL', { wins: 3, losses: 1, draws: 0, streak: -1 }],
  ['a win ends a losing streak', 'LLLW', { wins: 1, losses: 3, draws: 0, streak: 1 }],
  ['a draw ends a streak', 'WWD', { wins: 2, losses: 0, draws: 1, streak: 0 }],
  ['a draw ends a losing streak', 'LLDD', { wins: 0, losses: 2, draws: 2, streak: 0 }],
  ['a streak begins again from one', 'WWLWWDW', { wins: 5, losses: 1, draws: 1, streak: 1 }],
] as const)('%s', async ([, results, tally]) => {
  const { record, standingOf } = await openRecords();
  for (const result of results) await record(ANN[result as keyof typeof ANN]);
  expect(await standingOf(ann)).toMatchObject(tally);
});

test('only first place wins or draws, and each player counts the opponents faced and those left below', async () => {
  const { record, standingOf } = await openRecords();
  await record([tiedFirst(ann), tiedFirst(ben), cy, dee]);
  await record([ann, cy, ben]);
  expect(await Promise.all([ann, ben, cy, dee].map((player) => standingOf(player)))).toMatchObject([
    { wins: 1, draws: 1, losses: 0, beaten: 4, faced: 5 },
    { wins: 0, draws: 1, losses: 1, beaten: 2, faced: 5 },
    { wins: 0, draws: 0, losses: 2, beaten: 2, faced: 5 },
    { wins: 0, draws: 0, losses: 1, beaten: 0, faced: 3 },
  ]);
});

test('head to head is kept for each pair and game, and a tie counts for neither', async () => {
  const { db, record } = await openRecords();
  for (const finishers of [[ann, ben, cy], ANN.W, ANN.D, [cy, ben, ann]]) await record(finishers);
  await record([ben, ann], { game: 'smash' });
  const rows = await selectRivalries(db, SCOPE, [ann.id, ben.id, cy.id]);
  expect(rows.map((row) => `${row.game} ${row.user_id}v${row.opponent_id} ${row.wins}-${row.losses}`).sort()).toEqual([
    'series 1v2 2-1',
    'series 1v3 1-1',
    'series 2v1 1-2',
    'series 2v3 1-1',
    'series 3v1 1-1',
    'series 3v2 1-1',
    'smash 1v2 0-1',
    'smash 2v1 1-0',
  ]);
});

test('each person’s place in a game is kept, with when it ended', async () => {
  const { db, record } = await openRecords();
  await record([cy, ann, COMPUTER, ben], { game: 'smash', now: 1234 });
  const game = { scope: SCOPE, game: 'smash', is_ranked: 0, finished_at: 1234 };
  expect(await db.selectFrom('results').selectAll().orderBy('position').execute()).toMatchObject([
    { ...game, user_id: ann.id, place: 2 },
    { ...game, user_id: ben.id, place: 4 },
    { ...game, user_id: cy.id, place: 1 },
  ]);
});

test('games that settle together lose no update', async () => {
  const { db, record, standingOf } = await openRecords();
  const pair = [ann, ben].map((player) => ({ player, fighters: ['medusa'] }));
  await Promise.all(Array.from({ length: 20 }, (_, game) => record(game % 2 ? pair : pair.toReversed())));
  expect(await standingOf(ann)).toMatchObject({ wins: 10, losses: 10, rated_games: 5 });
  expect(await selectRivalries(db, SCOPE, [ann.id, ben.id])).toMatchObject(Array(2).fill({ wins: 10, losses: 10 }));
  expect(await selectFavourite(db, SCOPE, ann.id)).toEqual({ fighter: 'medusa', uses: 20 });
});

test('a game with the computer is tallied apart, and moves no rating or rivalry between the people in it', async () => {
  const { db, record, standingOf } = await openRecords();
  await record([ben, ann]);
  const ranked = [await standingOf(ann), await selectRivalries(db, SCOPE, [ann.id, ben.id])];
  await record([ann, COMPUTER]);
  const unmoved = { before: 1000, after: 1000, place: null };
  expect(await record([ann, COMPUTER, ben])).toMatchObject([unmoved, null, unmoved]);
  expect([await standingOf(ann), await selectRivalries(db, SCOPE, [ann.id, ben.id])]).toEqual(ranked);
  const unranked = (await selectStandings(db, SCOPE, [ann.id])).filter((row) => !row.is_ranked);
  expect(unranked).toMatchObject([{ wins: 2, losses: 0, streak: 2, faced: 3, rated_games: 0 }]);
});

test('nothing is kept of the computer or of a forgotten player', async () => {
  const { db, record } = await openRecords();
  expect(await record([COMPUTER, FORGOTTEN])).toEqual([]);
  expect(await record([FORGOTTEN, ann])).toMatchObject([null, { after: 1000 }]);
  for (const table of ['people', 'results', 'standings'] as const)
    expect(await db.selectFrom(table).select('user_id').execute()).toEqual([{ user_id: ann.id }]);
});

describe('the upset that is kept', () => {
  const upsetBy = (player: Player, fighter: string, opponent: string, chance: number) => ({
    player,
    upset: { fighter, opponent, chance },
  });

  test('is the rarest, and the first of two as rare', async () => {
    const { db, record } = await openRecords();
    await record([upsetBy(ann, 'barbarian', 'vampire', 0.25), ben]);
    await record([ben, upsetBy(ann, 'medusa', 'vampire', 0.15)]);
    await record([upsetBy(ann, 'vampire', 'harry-potter', 0.15), ben]);
    await record([upsetBy(ann, 'medusa', 'barbarian', 0.33), ben]);
    await record([ann, ben]);
    expect([await selectPerson(db, SCOPE, ann.id), await selectPerson(db, SCOPE, ben.id)]).toMatchObject([
      { upset_fighter: 'medusa', upset_opponent: 'vampire', upset_chance: 0.15 },
      { upset_chance: null },
    ]);
  });

  test('is never one against the computer', async () => {
    const { db, record } = await openRecords();
    await record([upsetBy(ann, 'medusa', 'vampire', 0.15), COMPUTER]);
    expect(await selectPerson(db, SCOPE, ann.id)).toMatchObject({ upset_chance: null });
  });
});

test('a new season starts the tally and the rating afresh, keeps the streak, and destroys nothing', async () => {
  const { db, record, beats, standingOf, newSeason, board } = await openRecords();
  await beats(ann, ben, ben);
  const first = await standingOf(ann);
  await newSeason();
  expect(await board()).toEqual([]);
  expect(await record([ann, cy])).toMatchObject([{ before: 1000 }, { before: 1000 }]);
  await record([ann, cy]);
  expect(await selectStandings(db, SCOPE, [ann.id])).toEqual([first, { ...first, season: 2, streak: 4 }]);
});

test('lifetime totals add up the seasons of one game, keep the computer’s apart, and know whose score is current', async () => {
  const { db, record, newSeason } = await openRecords();
  await record([ann, ben]);
  await record([ann, tiedFirst(ben)]);
  await record([ben, ann], { game: 'smash' });
  await record([ann, COMPUTER]);
  await newSeason();
  await record([ben, ann]);
  const rows = lifetimeStandings(await selectStandings(db, SCOPE, [ann.id]), 2);
  const told = rows.map((row) =>
    [row.game, row.is_ranked, row.wins, row.losses, row.draws, row.beaten, row.faced, row.isCurrent].join(),
  );
  expect(told.sort()).toEqual(['series,0,1,0,0,1,1,false', 'series,1,1,1,1,1,3,true', 'smash,1,0,1,0,0,1,false']);
});
