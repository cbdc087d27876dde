import { expect, test } from 'vitest';
import { BOT } from '../../src/playground/stand-in/wire.js';
import { openArena } from '../support/arena.js';
import { alice, bob, carol, controlOf, labelsOf, moderator, roundsOf, upTo } from '../support/cast.js';
import { seedWhere } from '../support/seeds.js';

test('two people play a series in one message, and the boards show it', async () => {
  const { table, rows } = await openArena();
  await table.beginSeries();
  await table.finishSeries();
  expect(table.messages).toHaveLength(1);
  const [, winner, points] = /🏆 (\w+) wins the series\n\*\*(\d+) points/.exec(table.text) ?? [];
  expect(Number(points)).toBeGreaterThanOrEqual(8);
  expect(rows('results')).toHaveLength(2);
  await table.command(carol, 'leaderboard');
  expect(table.text).toMatch(
    new RegExp(`🥇 \\*\\*${winner}\\*\\* · rating \\*\\*1\\d{3}\\*\\* .provisional. · 1 won, 0 lost`),
  );
  await table.press(bob, 'Play again', table.messages[0]);
  expect([labelsOf(table.messages[0]), table.text]).toEqual([
    ['Log', 'Exit'],
    expect.stringMatching(/Five bouts.*Bob.*Alice/s),
  ]);
});

test('a spent fighter is not offered, a menu is its owner’s, and an old menu is refused', async () => {
  const { table } = await openArena();
  await table.beginSeries();
  const old = table.last;
  expect(controlOf(old, 'Alice: pick').options.map(({ label }) => label)).not.toContain('Blue Men');
  expect(await table.choose(bob, 'Alice: pick')).toContain('your opponent’s');
  await table.choose(alice, 'Alice: pick', 'Medusa');
  expect(table.last.components).toEqual(old.components);
  await table.choose(bob, 'Bob: pick', 'Medusa');
  await table.waitFor('pick in secret');
  expect(await table.choose(alice, 'Alice: pick', 'Vampire', old)).toContain('moved on');
});

test('the log holds only the bouts that have finished on screen', async () => {
  const { table } = await openArena();
  await table.beginChallenge('Harry Potter', 'Vampire', [alice, bob], 'series');
  expect(await table.press(carol, 'Log')).toContain('No bout has finished');
  expect(table.text).toMatch(/Alice: 0 points.*Bob: 0 points/s);
  await table.waitFor('pick in secret');
  expect(await table.press(carol, 'Log')).toMatch(/Harry Potter vs Vampire.*fighters:harry-potter vampire seed:/s);
});

test('a missed pick is a random fighter, and a second in a row forfeits', async () => {
  const { table, advance, rows } = await openArena();
  await table.beginSeries();
  await table.choose(alice, 'Alice: pick');
  await advance(59_000);
  expect(table.text).toContain('Pick for bout 2');
  await advance(1000);
  await table.waitFor('pick in secret');
  expect(table.text).toMatch(/Pick for bout 3.*Bob\*\* is choosing… \(missed/s);
  await table.choose(alice, 'Alice: pick');
  await table.waitFor('Play again');
  expect(table.text).toContain('Alice wins the series\nBob let the clock run out twice in a row, which forfeits.');
  expect(rows('results')).toHaveLength(2);
});

test('a player’s /stop forfeits, even a moderator’s; a moderator’s from outside voids', async () => {
  const { table, rows } = await openArena();
  await table.beginSeries();
  expect(await table.command(moderator, 'stop')).toBe('You ended the series.');
  expect([table.text, rows('results')]).toEqual([expect.stringContaining('Nothing was recorded'), []]);
  await table.beginSeries([moderator, bob]);
  await table.forfeit(moderator);
  expect(table.text).toContain('Bob wins the series');
});

test('/series from a player brings the scoreboard to the bottom, with its clock running on', async () => {
  const { table, advance } = await openArena();
  await table.beginSeries();
  const before = table.text;
  await advance(30_000);
  await table.command(carol, 'stats');
  await table.command(bob, 'series');
  expect([table.messages.length, table.text]).toEqual([2, before]);
  await advance(30_000);
  expect(table.text).not.toContain('Pick for bout 2');
});

test('a series against the computer is kept apart, and ranks nobody', async () => {
  const { table } = await openArena();
  await table.command(alice, 'series', { user: BOT });
  await table.choose(alice, 'secret', 'Vampire');
  await table.waitFor('pick in secret');
  expect(labelsOf(table.last)).toEqual(['🟠 Alice: pick in secret', 'Log']);
  await table.finishSeries([alice]);
  expect(table.text).toContain('Not rated: games with the computer');
  await table.command(alice, 'stats');
  expect(table.text).toMatch(/Against the computer \(unranked\)\nSeries: (1 won, 0|0 won, 1) lost/);
  await table.command(alice, 'leaderboard');
  expect(table.text).toContain('Nobody is here yet');
});

test('a person plays one series in a channel: a second waits for the first, and another channel does not', async () => {
  const { table, phases, advance } = await openArena();
  await table.beginSeries();
  await table.beginChallenge('Medusa', 'Medusa', [carol, bob], 'series');
  await table.elsewhere().beginChallenge('Harry Potter', 'Harry Potter', [moderator, bob], 'series');
  expect(phases()).toEqual(['picking', 'waiting', 'fighting']);
  await table.forfeit(alice);
  await advance(3000);
  expect(phases().slice(0, 2)).toEqual(['finished', 'fighting']);
});

test('the menu gives each fighter’s chances against what the opponent has left', async () => {
  const { table } = await openArena();
  await table.beginSeries();
  expect(controlOf(table.last, 'Alice: pick').options[0]).toMatchObject({
    label: 'Vampire',
    description: 'Beats Medusa 85%, Baba Yaga 41%, Harry Potter 17%, Blue Men 0.6%',
  });
});

test.for([
  ['the favourite', 0, 1],
  ['the outsider', 1, 5],
] as const)('a bout that begins at 96%, won by %s, is told briefly only then', async ([, winner, frames]) => {
  const { table, seeds, discord } = await openArena();
  const shown = new Set<number>();
  await table.command(alice, 'series', { user: bob });
  await table.choose(alice, 'secret', 'Harry Potter');
  discord.messages.on('change', (message) => shown.add(roundsOf([message])[0]));
  seeds.push(seedWhere(['harry-potter', 'barbarian'], (fight) => fight.winner === winner && fight.rounds.length === 6));
  await table.choose(bob, 'secret', 'Barbarian');
  await table.waitFor('pick in secret');
  expect([...shown]).toEqual([...upTo(frames), 6]);
});

test('an ending has its card, and says what it did to each rating, or why nothing', async () => {
  const { table, advance } = await openArena();
  await table.beginSeries();
  await table.choose(alice, 'Alice: pick');
  await advance(60_000);
  await table.waitFor('pick in secret');
  expect(table.text).toMatch(/\(random\)/);
  await table.finishSeries();
  expect(table.text).toMatch(
    /📈 \w+ \*\*1138\*\* \(\+138\) · place 1, provisional\n📉 \w+ \*\*927\*\* \(−73\) · place 2/,
  );
  expect(table.last.attachments).toMatchObject([{ filename: 'series.png' }]);
  await table.beginSeries();
  await table.forfeit(bob);
  expect(table.text).toMatch(
    /Bob left, which forfeits\.\n📉 Bob .*\n-# Not rated for Alice: a forfeit before the third/,
  );
});
