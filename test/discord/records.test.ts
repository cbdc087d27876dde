import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import type { User } from '../../src/playground/stand-in/world.js';
import { KEYS } from '../../src/store/schema.js';
import { openArena } from '../support/arena.js';
import { alice, bob, carol, labelsOf, moderator, person, textOf, upTo } from '../support/cast.js';
import { EACH_GAME } from '../support/games.js';
import { seedWhere } from '../support/seeds.js';
import type { Table } from '../support/table.js';

test('empty boards say how to fill them, and a /duel fills nothing', async () => {
  const { table, rows } = await openArena();
  await table.command(alice, 'duel', { fighters: 'vampire medusa' });
  await table.press(alice, 'Skip');
  await table.command(alice, 'stats');
  expect(table.text).toContain('No games on record here yet');
  await table.command(alice, 'leaderboard', { game: 'duel' });
  expect([table.text, rows('results')]).toEqual([expect.stringContaining('Finish a `/challenge` game'), []]);
});

test('a challenge keeps wins, luck, the upset and head-to-head, in its own server', async () => {
  const { table, seeds } = await openArena();
  await table.command(alice, 'challenge', { user: bob });
  await table.choose(alice, 'secret', 'Medusa');
  seeds.push(seedWhere(['medusa', 'vampire'], ({ winner }) => winner === 0));
  await table.choose(bob, 'secret', 'Vampire');
  await table.command(bob, 'stats', { user: alice });
  expect(table.text).toMatch(
    /luck \*\*\+0\.85\*\* · 1 won, 0 lost\nStreak: 1 win.*Medusa, fielded 1 time.*Medusa beat Vampire with a 15% chance.*You against Alice\nDuels: 0 won, 1 lost/s,
  );
  await table.command(bob, 'leaderboard', { game: 'duel' });
  expect(table.text).toMatch(/by luck.*Bob is in place \*\*2\*\* with luck \*\*−0\.85/s);
  const abroad = table.elsewhere({ guildId: '1299999999999999999' });
  await abroad.command(alice, 'stats');
  expect(abroad.text).toContain('No games on record');
});

test('the leaderboard turns its pages for whoever asked, and privately for others', async () => {
  const { table } = await openArena();
  await table.command(moderator, 'settings', { pace: 'instant' });
  for (const pair of upTo(6))
    await table.beginChallenge('Vampire', 'Vampire', [person(`A${pair}`), person(`B${pair}`)]);
  await table.command(alice, 'leaderboard', { game: 'duel' });
  expect(await table.press(bob, 'Next')).toContain('Page 2');
  expect(table.text).toContain('Page 1');
  await table.press(alice, 'Next');
  // The six losers share a place, across the pages.
  expect([table.text.match(/`\d+`/g), labelsOf(table.last)]).toEqual([['`7`', '`7`'], ['Previous']]);
});

test.for(EACH_GAME.slice(1))('of many $name forfeits, five a day move the ratings', async ({ begin }) => {
  const { table, rows, restart } = await openArena();
  const ratings = [];
  for (const game of upTo(8)) {
    if (game === 8) await restart(24 * 3_600_000);
    const here = table.elsewhere();
    await begin(here);
    await here.forfeit(bob);
    ratings.push(rows('standings').find(({ user_id }) => user_id === bob.id)?.score as number);
  }
  expect(ratings.map((rating, game) => rating < (ratings[game - 1] ?? 1000))).toEqual([
    true,
    true,
    true,
    true,
    true,
    false,
    false,
    true,
  ]);
  expect(rows('standings').find(({ user_id }) => user_id === bob.id)).toMatchObject({ losses: 8, streak: -8 });
});

describe('/forget', () => {
  async function forget(table: Table, user: User) {
    await table.command(user, 'forget');
    await table.press(user, 'Confirm', table.privateTo(user));
  }

  test.for(EACH_GAME)('after $name games, leaves no name or id in the files', async ({ begin, name }) => {
    const { table, sqlite, advance } = await openArena();
    const leaver = person('Zebedee');
    for (const _ of upTo(4)) {
      const here = table.elsewhere();
      await begin(here, [alice, leaver]);
      await (name === 'challenge' ? here.command(leaver, 'stop') : here.forfeit(leaver));
    }
    await advance(1000);
    await forget(table, leaver);
    const files = ['', '-wal'].map((suffix) => readFileSync(sqlite.name + suffix, 'latin1')).join();
    expect([files.includes('Zebedee'), files.includes(leaver.id), files.includes('Alice')]).toEqual([
      false,
      false,
      true,
    ]);
  });

  test('opens a rematch with the forgotten to anyone, from nil', async () => {
    const { table } = await openArena();
    await table.beginChallenge('Blue Men', 'Barbarian');
    await forget(table, bob);
    await table.press(alice, 'Play again');
    expect(table.text).toContain('challenges anyone');
    await table.choose(carol, 'secret');
    expect(table.text).not.toContain('Score');
  });

  test('does not lift the daily limit, whose count goes with the day', async () => {
    const { table, rows, restart } = await openArena();
    const ratings = [];
    for (const _ of upTo(7)) {
      const here = table.elsewhere();
      await here.beginSmash();
      await here.forfeit(alice);
      await forget(here, bob);
      ratings.push(rows('standings')[0].score);
    }
    expect(new Set(ratings).size).toBe(5);
    await restart(12 * 3_600_000);
    expect([rows('day_counts'), rows('day_secrets')]).toEqual([[], []]);
  });

  test('leaves no id or name in any row, ends their games, and keeps their opponents’ totals', async () => {
    const { table, rows, advance } = await openArena();
    const [series, smash, invitation] = upTo(3).map(() => table.elsewhere());
    await table.beginChallenge('Blue Men', 'Barbarian');
    await table.waitFor('Play again');
    await series.beginSeries();
    await smash.beginSmash([alice, bob, carol]);
    await invitation.command(carol, 'challenge', { user: bob });
    await table.command(bob, 'forget');
    await table.press(bob, 'Cancel', table.privateTo(bob));
    const everything = () => JSON.stringify(Object.keys(KEYS).map(rows));
    expect(everything()).toContain(bob.id);

    await table.command(bob, 'forget');
    expect(await table.press(bob, 'Confirm', table.privateTo(bob))).toContain('Done');
    expect(series.text).toContain('Alice wins the series');
    await smash.forfeit(carol, 'Leave');
    await advance(5000);
    expect(smash.text).toContain('Alice wins Pumpkin Smash');
    expect(everything()).not.toMatch(new RegExp(`${bob.id}|"Bob\\\\?"`));
    expect(
      rows('standings')
        .filter(({ user_id }) => user_id === alice.id)
        .map(({ wins }) => wins),
    ).toEqual([1, 1, 1]);
    expect(await table.press(alice, 'Play again')).toContain('details are gone');
  });
});

test('equal ratings share a medal, and a board shows its asker under one name', async () => {
  const { table } = await openArena();
  for (const [winner, loser] of [
    [alice, bob],
    [carol, person('Dan')],
  ]) {
    await table.beginSmash([winner, loser]);
    await table.forfeit(loser);
  }
  await table.command({ ...carol, nick: 'Caroline' }, 'leaderboard', { game: 'smash' });
  expect(table.text.match(/[🥇🥈🥉]/gu)).toEqual(['🥇', '🥇', '🥉', '🥉']);
  expect(table.text).toMatch(/🥇 \*\*Caroline\*\*.*Caroline is in place \*\*1\*\*/s);
});

describe('in Pumpkin Smash', () => {
  const movedIn = (rows) => rows('standings').flatMap(({ user_id, rated_games }) => (rated_games > 0 ? user_id : []));

  test.for([
    [2, [bob.id]],
    [3, [alice.id, bob.id]],
  ] as const)('leaving in round %i moves the ratings of %j', async ([round, moved]) => {
    const { table, until, rows } = await openArena();
    await table.beginSmash();
    await until(() => table.text.includes(`Round ${round} `));
    await table.forfeit(bob);
    expect([movedIn(rows).sort(), table.text.includes('Not rated for Alice')]).toEqual([moved, round === 2]);
  });

  test.for([
    ['never clicked', false, [bob.id]],
    ['played the first round', true, [alice.id, bob.id]],
  ] as const)('idling out, for someone who %s', async ([, hasPlayed, moved]) => {
    const { table, advance, rows } = await openArena();
    await table.beginStorm();
    if (hasPlayed) await table.press(bob, '?');
    while (!table.offers('Play again')) await table.press(alice, '?').then(() => advance(10_000));
    expect([movedIn(rows).sort(), table.text]).toEqual([moved, expect.stringMatching(/Alice wins.*dozed off/s)]);
  });

  test('second of six is not called a loss', async () => {
    const { table } = await openArena();
    const others = upTo(4).map((seat) => person(`P${seat}`));
    await table.beginSmash([alice, bob, ...others]);
    for (const leaver of [...others, bob]) await table.forfeit(leaver);
    await table.command(carol, 'leaderboard', { game: 'smash' });
    expect(table.text).toMatch(/\*\*Bob\*\*.*won 0 of 1, outlasted 4 of 5/);
    expect(table.text).not.toContain('lost');
  });
});

test('a finished game’s details go after seven days, and its record stays', async () => {
  const { table, rows, restart } = await openArena();
  await table.beginChallenge('Blue Men', 'Barbarian');
  await table.waitFor('Play again');
  await restart(6.9 * 24 * 3_600_000);
  expect(await table.press(alice, 'Log')).toContain('Round 1');
  await restart(0.2 * 24 * 3_600_000);
  for (const label of labelsOf(table.last))
    expect(await table.press(alice, label)).toContain('deleted after seven days');
  expect([rows('matches'), rows('match_players'), rows('clicks')]).toEqual([[], [], []]);
  await table.command(alice, 'stats');
  expect(textOf(table.last)).toContain('1 won, 0 lost');
});
