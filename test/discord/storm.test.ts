import { expect, test } from 'vitest';
import { openArena } from '../support/arena.js';
import { alice, bob, carol, labelsOf, person, upTo } from '../support/cast.js';
import type { Table } from '../support/table.js';

const anglesOn = (table: Table) => table.text.match(/\d+(?=°\*\*)/g)?.map(Number);
const chosenIn = ({ last }: Table) =>
  last.components.flatMap(({ components }) => components[0].options?.find((option) => option.default)?.label ?? []);

test('the lobby offers Classic and Storm, each with its own clock', async () => {
  const { table } = await openArena();
  await table.openLobby();
  expect(chosenIn(table)).toEqual(['Classic', '10 seconds a turn']);
  await table.choose(alice, 'Rules', 'Storm');
  expect(chosenIn(table)).toEqual(['Storm', '20 seconds a round']);
  await table.choose(alice, 'Turn length', '60 seconds a round');
  await table.choose(alice, 'Rules', 'Classic');
  expect(chosenIn(table)).toEqual(['Classic', '60 seconds a turn']);
});

test('a Classic ending invites its players to Storm, whose rematch is Storm again', async () => {
  const { table } = await openArena();
  await table.beginSmash();
  await table.forfeit(bob);
  expect(await table.press(carol, 'Try Storm')).toContain('for the players');
  await table.press(bob, 'Try Storm');
  expect([chosenIn(table)[0], table.last.pinged, table.text.includes('came last')]).toEqual([
    'Storm',
    [alice.id],
    false,
  ]);
  await table.choose(alice, 'Pick a pumpkin');
  await table.press(bob, 'Start');
  await table.forfeit(bob);
  await table.waitFor('Play again');
  expect(labelsOf(table.last)).toEqual(['Play again', 'Exit']);
  await table.press(alice, 'Play again');
  expect(chosenIn(table)).toEqual(['Storm', '20 seconds a round']);
});

test('Fire locks an aim in, and the shells fly once everyone has fired', async () => {
  const { table, advance } = await openArena();
  await table.beginStorm([alice, bob], 1);
  await table.fireAt(alice, '80');
  for (const label of ['◀ 1°', 'Exact angle']) expect(await table.press(alice, label)).toContain('locked in');
  expect([await table.press(alice, 'Fire'), await table.press(alice, '?')]).toEqual([
    '',
    expect.stringContaining('Storm'),
  ]);
  await advance(1000);
  expect(anglesOn(table)).toHaveLength(1);
  await table.fireAt(bob, '100');
  await advance(1000);
  expect([table.last.attachments[0].filename, table.text, anglesOn(table)]).toEqual([
    'shot.gif',
    expect.stringContaining('3 shells are in the air'),
    expect.arrayContaining([80, 100]),
  ]);
  await table.waitFor('Fire');
  expect([table.text, anglesOn(table)?.sort()]).toEqual([expect.stringContaining('Round 2'), [100, 80]]);
});

test('six people aiming at once are answered at once, and cause at most one picture a second', async () => {
  const { table, calls, advance } = await openArena();
  const six = upTo(6).map((seat) => person(`P${seat}`));
  await table.beginStorm(six);
  const [before, from] = [anglesOn(table), calls.length];
  const clicks = [];
  for (const _ of upTo(10))
    for (const player of six) await advance(100).then(() => clicks.push(table.send(player, '◀ 1°')));
  await advance(1100);
  const times = calls.slice(from).flatMap(({ uploads, at }) => (uploads.length > 0 ? at : []));
  expect(Math.min(...times.slice(1).map((at, index) => at - times[index]))).toBeGreaterThanOrEqual(1000);
  expect([times.length > 4, Math.max(...clicks.map(({ answer }) => answer?.afterMs))]).toEqual([true, 0]);
  expect(anglesOn(table)).toEqual(before?.map((angle) => angle + 10));
});

test('neither a late click nor someone leaving cuts a volley short', async () => {
  const { table, advance } = await openArena();
  await table.beginStorm([alice, bob, carol]);
  const board = table.last;
  await table.press(carol, 'Leave');
  for (const player of [alice, bob, carol]) await table.press(player, 'Fire');
  await advance(1000);
  const flying = table.last;
  await table.press(alice, '◀ 1°', board);
  await table.press(carol, 'Confirm', table.privateTo(carol));
  await advance(2000);
  expect([table.last, flying.attachments[0].filename]).toEqual([flying, 'shot.gif']);
  await table.waitFor('Fire');
  expect(table.text).toContain('Carol walked off');
});
