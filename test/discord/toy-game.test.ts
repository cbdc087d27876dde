import { expect, test } from 'vitest';
import { GAMES } from '../../commands/index.js';
import { KEYS } from '../../src/store/schema.js';
import { openArena } from '../support/arena.js';
import { alice, bob, carol, moderator, textOf } from '../support/cast.js';
import { toyGame } from '../support/toy-game.js';

async function beginSticks() {
  const arena = await openArena({ options: { games: [...GAMES, toyGame] } });
  await arena.table.command(alice, 'sticks');
  for (const player of [alice, bob]) await arena.table.press(player, 'Take');
  return arena;
}

test('one line in the list gives a new game its refusals, restarts, records and help', async () => {
  const { table, restart } = await beginSticks();
  expect(await table.press(bob, 'Take')).toBe('Wait your turn.');
  expect(await table.press(carol, 'Take')).toContain('for the players');
  expect(await table.command(carol, 'sticks')).toContain('A game of sticks is already running');
  await restart(10 * 60_000);
  for (const player of [alice, bob]) await table.press(player, 'Take');
  expect(table.text).toBe('Bob wins');
  await table.command(bob, 'leaderboard', { game: 'sticks' });
  expect(table.text).toMatch(/Sticks.*🥇 \*\*Bob\*\* · rating/s);
  await table.command(alice, 'stats');
  expect(table.text).toMatch(/Sticks\nrating .* 0 won, 1 lost/);
  expect(await table.command(alice, 'help')).toContain('`/sticks` Take the last stick');
});

test('it gets /stop, with its confirmation, and a moderator’s', async () => {
  const { table } = await beginSticks();
  expect([await table.forfeit(bob), table.text]).toEqual(['You left the game of sticks.', 'Alice wins']);
  await table.command(alice, 'sticks');
  expect([await table.command(moderator, 'stop'), table.text]).toEqual(['You ended the game of sticks.', 'Stopped']);
});

test('it gets /forget', async () => {
  const { table, rows } = await beginSticks();
  await table.command(bob, 'forget');
  await table.press(bob, 'Confirm', table.privateTo(bob));
  expect([table.text, JSON.stringify(Object.keys(KEYS).map(rows)).includes(bob.id)]).toEqual(['Alice wins', false]);
});

test('a match with no clock stays open, and costs nothing while it waits', async () => {
  const { table, rows, calls, restart, advance } = await openArena({ options: { games: [toyGame] } });
  await table.command(alice, 'sticks');
  await restart();
  await advance(30 * 60_000);
  expect([rows('matches')[0].is_open, calls.filter(({ route }) => route === 'edit')]).toEqual([1, []]);
  await table.press(alice, 'Take');
  expect(table.text).toBe('3 left');
});

test('a private match is seen, and can be stopped, only by its player, and is in nobody’s way', async () => {
  const { table } = await openArena({ options: { games: [toyGame] } });
  for (const player of [alice, bob]) await table.command(player, 'practise');
  await table.press(alice, 'Take', table.privateTo(alice));
  expect([table.messages, textOf(table.privateTo(alice), table.privateTo(bob))]).toEqual([[], '3 left\n4 left']);
  expect(await table.command(moderator, 'stop')).toContain('No game is running');
  expect(await table.forfeit(bob)).toBe('You left the game of sticks.');
});
