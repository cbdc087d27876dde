import { expect, test } from 'vitest';
import { openArena } from '../support/arena.js';
import { alice, bob, carol, person, textOf, upTo } from '../support/cast.js';

const FOUR = [alice, bob, carol, person('Dan')];
const MINUTE = 60_000;

test('an abandoned lobby ends visibly, and frees the channel', async () => {
  const { table, advance } = await openArena();
  await table.command(alice, 'tournament');
  await advance(5 * MINUTE + 2000);
  expect([table.text, table.last.components]).toEqual([expect.stringContaining('expired'), []]);
  expect(await table.command(bob, 'tournament')).toBe('');
});

test('the host’s leaving hands the lobby on, and after two minutes any entrant can start it', async () => {
  const { table, advance } = await openArena();
  await table.command(alice, 'tournament');
  for (const user of FOUR.slice(1)) await table.press(user, 'Join');
  await table.press(alice, 'Leave');
  await advance(1000);
  expect(await table.press(carol, 'Add computers')).toContain('Only the host');
  expect(await table.press(bob, 'Add computers')).toBe('');
  expect(await table.press(carol, 'Start')).toContain('first two minutes');
  await advance(2 * MINUTE);
  expect(await table.press(alice, 'Start')).toContain('Press Join first');
  await table.press(carol, 'Start');
  await table.waitFor('My line-up');
});

test('a restart keeps a secret line-up and its panel, pings nobody again, and ends no round', async () => {
  const { table, restart, rows, advance, until } = await openArena();
  await table.beginTournament(FOUR);
  await table.press(alice, 'My line-up');
  await table.press(alice, 'Medusa', table.privateTo(alice));
  const [{ state }, { id }] = [rows('matches')[0], table.last];
  await restart(5 * MINUTE);
  await advance(9000);
  expect([rows('matches')[0].state, table.messages.map((message) => message.id)]).toEqual([state, [id]]);
  expect(await table.press(alice, 'Vampire', table.privateTo(alice))).toMatch(/`5` .*Medusa.*\n`4` .*Vampire/);
  await until(() => table.offers('Play again'), 3 * MINUTE);
});

test('with its token expired, nothing is retried, and a click revives it', async () => {
  const { table, restart, calls, advance, until } = await openArena({ warns: /Cannot show a game/ });
  await table.beginTournament(FOUR);
  await restart(20 * MINUTE);
  const sent = calls.length;
  await advance(3 * MINUTE);
  expect([calls.length, table.text]).toEqual([sent, expect.stringContaining('Semi-finals')]);
  expect(await table.press(alice, 'My line-up')).toContain('Semi-finals: you against');
  await until(() => table.offers('Play again'), 3 * MINUTE);
});

test('with its message deleted it waits, and an entrant’s command brings it back', async () => {
  const { table, discord, advance, until, phases } = await openArena({ warns: /Cannot show a game/ });
  await table.beginTournament(FOUR);
  discord.messages.delete(table.last.id);
  await advance(3 * MINUTE);
  expect([table.messages, phases()]).toEqual([[], ['planning']]);
  await table.command(bob, 'tournament');
  await until(() => table.offers('Play again'), 3 * MINUTE);
  expect(table.text).toContain('is the champion');
});

test('an outsider can only watch and back a side, and two Start or Play again at once are one', async () => {
  const { table, rows, settle, until, advance } = await openArena();
  await table.command(alice, 'tournament');
  await table.press(alice, 'Add computers');
  await table.waitFor('Start');
  for (const _ of upTo(2)) table.send(alice, 'Start');
  await table.waitFor('My line-up');
  const { state } = rows('matches')[0];
  expect(await table.press(bob, 'My line-up')).toContain('not in this tournament');
  expect(await table.press(bob, 'Leave')).toContain('for the players');
  expect(await table.press(alice, 'Back Alice')).toContain('cannot back a side');
  expect(rows('matches')[0].state).toBe(state);

  await until(() => table.offers('Play again'), 3 * MINUTE);
  const presses = [alice, bob].map((user) => table.send(user, 'Play again'));
  await settle();
  await advance(1000);
  expect([rows('matches').length, await table.told(presses[1])]).toEqual([2, expect.stringContaining('is waiting')]);
});

test('through failed calls and refused uploads it reaches its champion', async () => {
  const { table, discord, until } = await openArena({ warns: /without a picture/ });
  await table.beginTournament(FOUR);
  const faults = [{ retryAfterMs: 3000 }, { fail: 500 }, {}, { delayMs: 2000 }, { fail: 'drop' }, { fail: 40005 }, {}];
  let turn = 0;
  discord.rest.faults = ({ files }) => {
    const fault = faults[turn++ % faults.length];
    return fault.fail === 40005 && files.length === 0 ? undefined : fault;
  };
  await until(() => table.offers('Play again'), 10 * MINUTE);
  expect([table.text, table.messages.length]).toEqual([expect.stringContaining('is the champion'), 1]);
});

test('a line-up that the store cannot take is not shown as taken, and its round waits', async () => {
  const { table, sqlite, advance, phases, errors } = await openArena();
  await table.beginTournament(FOUR);
  await table.press(alice, 'My line-up');
  await advance(11_000);
  const panel = table.privateTo(alice);
  sqlite.exec('begin immediate');
  expect(await table.press(alice, 'Medusa', panel)).toContain('could not reach my records');
  sqlite.exec('rollback');
  await advance(40_000);
  expect(phases()).toEqual(['planning']);
  expect(await table.press(alice, 'Vampire', panel)).toMatch(/`5` .*Vampire/);
  expect(errors.splice(0)).toEqual([expect.stringContaining('database is locked')]);
});

test('names made of mentions, markdown and links stay text', async () => {
  const { table, discord, until } = await openArena();
  const people = ['@everyone', '**<@1>**', '[a](http://b.c)', '# `x'].map((nick) => person('Odd', { nick }));
  const seen: string[] = [];
  discord.messages.on('change', (message) => seen.push(textOf(message)));
  await table.beginTournament(people);
  await until(() => table.offers('Play again'), 3 * MINUTE);
  expect(seen.join()).toContain('everyone');
  expect(seen.join()).not.toMatch(/@everyone|<@1>|\]\(http|# `x/);
});
