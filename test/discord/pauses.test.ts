import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import type { Call } from '../../src/playground/stand-in/rest.js';
import { type Arena, openArena } from '../support/arena.js';
import { alice, bob, carol, labelsOf, person, textOf } from '../support/cast.js';
import { EACH_GAME } from '../support/games.js';

const MINUTE = 60_000;

const openTroubledArena = () => openArena({ warns: /Cannot show a game|without a picture|Could not notify/ });
const failing = (fail: 500 | 10015) => (call: Call) => (call.route === 'edit' ? { fail } : undefined);
const stateIn = ({ rows }: Arena) => JSON.parse(rows('matches')[0].state as string);
const deadlineOf = (text: string) => Number(/<t:(\d+):R>/.exec(text)?.[1]) * 1000;

describe.for(EACH_GAME)('$name', ({ name, command, begin }) => {
  test.for([10008, 10003, 50083, 160005, 50001] as const)(
    'lost with %i, it is tried a few times, blocks nothing, and is closed in the end',
    async (code) => {
      const { table, discord, rows, calls, advance, phases } = await openTroubledArena();
      await begin(table);
      if (code === 10008) discord.messages.delete(table.last.id);
      else discord.messages.closeChannel(table.channel.id, code);
      await advance(14 * MINUTE);
      expect(phases()).not.toEqual(['finished']);
      await advance(19 * MINUTE);
      expect([phases(), rows('matches')[0].is_open]).toEqual([['finished'], 0]);
      expect(calls.filter(({ status }) => status >= 400).length).toBeLessThan(13);
      expect(rows('results')).toHaveLength(name === 'challenge' ? 2 : 0);
    },
  );

  test('with its message deleted, it blocks no other game, and its own command brings it back', async () => {
    const { table, discord, phases, advance } = await openTroubledArena();
    await begin(table);
    const [before] = phases();
    discord.messages.delete(table.last.id);
    await begin(table, [carol, person('Dan')]);
    await advance(2000);
    await table.command(bob, command);
    expect([phases()[0], textOf(...table.messages)]).toEqual([before, expect.stringMatching(/Dan.*Alice/s)]);
  });

  test('out of reach after a restart, it blocks no other game, and only a player’s click brings it back', async () => {
    const { table, restart, advance } = await openTroubledArena();
    await begin(table);
    await restart(20 * MINUTE);
    const [old] = table.messages;
    await begin(table, [carol, person('Dan')]);
    await table.press(carol, labelsOf(old).at(-1) as string, old);
    expect(table.messages[0]).toBe(old);
    await table.press(alice, labelsOf(old).at(-1) as string, old);
    await advance(1000);
    expect(table.messages[0].edits).toBeGreaterThan(old.edits);
  });
});

describe.for(EACH_GAME.slice(1))('a $name turn', ({ name, command, clockSeconds, begin, move }) => {
  const TURN_MS = 1000 * (name === 'series' ? clockSeconds : clockSeconds + 1);

  test.for(['drops', 'goes silent'])('is not lost while the gateway %s, and nor is the game', async (how) => {
    const arena = await openTroubledArena();
    const { table, discord, advance } = arena;
    await begin(table);
    const state = stateIn(arena);
    discord.gateway.isDeaf = true;
    if (how === 'drops') discord.gateway.disconnect(4000);
    await advance(how === 'drops' ? 6 * TURN_MS : 20 * MINUTE);
    expect(stateIn(arena)).toEqual(state);
    if (how === 'drops') return;
    discord.gateway.isDeaf = false;
    await advance(10_000);
    await table.told(move(table));
    expect([isDeepStrictEqual(stateIn(arena), state), table.offers('Play again')]).toEqual([false, false]);
  });

  test('starts afresh if a move in it could not be stored', async () => {
    const arena = await openTroubledArena();
    const { table, sqlite, errors, advance } = arena;
    await begin(table);
    const [state, before] = [stateIn(arena), table.text];
    sqlite.exec('begin immediate');
    await table.told(move(table));
    sqlite.exec('rollback');
    errors.length = 0;
    await advance(TURN_MS + 1000);
    expect([isDeepStrictEqual(stateIn(arena), state), table.text === before]).toEqual([true, false]);
    await advance(TURN_MS);
    expect(stateIn(arena)).not.toEqual(state);
  });

  test('starts afresh if the store was away as it ran out', async () => {
    const arena = await openTroubledArena();
    const { table, sqlite, errors, advance } = arena;
    await begin(table);
    const state = stateIn(arena);
    await advance(TURN_MS - 5000);
    sqlite.exec('begin immediate');
    await advance(14_000);
    sqlite.exec('rollback');
    errors.length = 0;
    await advance(6000);
    expect([stateIn(arena), deadlineOf(table.text) > Date.now()]).toEqual([state, true]);
  });

  test('starts afresh if the process was frozen in it', async () => {
    const arena = await openTroubledArena();
    const { table, advance, freeze } = arena;
    await begin(table);
    const state = stateIn(arena);
    await advance(TURN_MS - 8000);
    freeze(15_000);
    await advance(1000);
    expect([stateIn(arena), deadlineOf(table.text) > Date.now()]).toEqual([state, true]);
  });

  test('survives a thread that is closed as it runs out, and both players are told', async () => {
    const arena = await openTroubledArena();
    const { table, discord, advance } = arena;
    await begin(table);
    const state = stateIn(arena);
    await advance(TURN_MS - 2000);
    discord.messages.closeChannel(table.channel.id, 50083);
    await advance(4000);
    discord.messages.closeChannel(table.channel.id);
    await advance(6000);
    expect([stateIn(arena), deadlineOf(table.text) > Date.now()]).toEqual([state, true]);
    expect(table.messages.at(-1)?.pinged.toSorted()).toEqual([alice.id, bob.id]);
  });

  test('in a locked thread goes on in its parent, with a fresh clock, and the other player is told', async () => {
    const arena = await openTroubledArena();
    const { table: parent, discord, advance, rows } = arena;
    const thread = parent.elsewhere({ parentId: parent.channel.id });
    await begin(thread);
    const state = stateIn(arena);
    discord.messages.closeChannel(thread.channel.id, 160005);
    await advance(10 * MINUTE);
    await parent.command(alice, command);
    await advance(500);
    expect([stateIn(arena), deadlineOf(parent.text) - Date.now() > TURN_MS - 3000]).toEqual([state, true]);
    expect(parent.messages.map(({ pinged }) => pinged)).toEqual([[], [bob.id]]);
    await parent.forfeit(bob);
    await advance(1000);
    expect([parent.text, rows('results').length]).toEqual([expect.stringContaining('Alice wins'), 2]);
  });

  test('in an open thread stays there when its command is used in the parent', async () => {
    const { table: parent, rows, advance } = await openTroubledArena();
    await begin(parent.elsewhere({ parentId: parent.channel.id }));
    await parent.command(alice, command);
    await advance(1000);
    expect(rows('matches')).toHaveLength(2);
  });

  test('outlasts 25 minutes of server errors', async () => {
    const arena = await openTroubledArena();
    const { table, discord, advance } = arena;
    await begin(table);
    const state = stateIn(arena);
    discord.rest.faults = () => ({ fail: 500 });
    await advance(25 * MINUTE);
    discord.rest.faults = () => undefined;
    expect(stateIn(arena)).toEqual(state);
    await table.told(move(table));
    expect(table.offers('Play again')).toBe(false);
  });

  test('that ends in an outage shows its ending when Discord is back', async () => {
    const { table, discord, advance } = await openTroubledArena();
    await begin(table);
    discord.rest.faults = failing(500);
    await table.forfeit(bob);
    await advance(100_000);
    discord.rest.faults = () => undefined;
    await advance(31_000);
    expect(table.text).toContain('Alice wins');
  });

  test('that ends in a closed thread shows its ending once someone uses the bot there', async () => {
    const { table, discord, advance } = await openTroubledArena();
    await begin(table);
    await table.command(bob, 'stop');
    discord.rest.faults = ({ route }) => (route === 'edit' ? { fail: 50083 } : undefined);
    await table.press(bob, 'Confirm', table.privateTo(bob));
    await advance(4 * MINUTE);
    discord.rest.faults = () => undefined;
    await table.command(carol, 'help');
    expect(table.text).toContain('Alice wins');
  });
});

test('a shot that meets 100 s of server errors is shown afterwards, and the next turn is whole', async () => {
  const { table, discord, advance } = await openTroubledArena();
  await table.beginSmash();
  const shooter = table.gunner();
  discord.rest.faults = failing(500);
  await table.press(shooter, 'Fire');
  await advance(100_000);
  discord.rest.faults = () => undefined;
  await table.pacing.until(() => table.gunner() && table.gunner() !== shooter);
  expect([table.text, deadlineOf(table.text) - Date.now() > 9000]).toEqual([expect.stringContaining('fired at'), true]);
});

test('a turn is not lost to a 30 s rate limit on its aim', async () => {
  const { table, discord, advance } = await openTroubledArena();
  await table.beginSmash();
  const aimer = table.gunner();
  const faults = [{ retryAfterMs: 30_000 }];
  discord.rest.faults = ({ route }) => (route === 'edit' ? faults.pop() : undefined);
  await table.press(aimer, '◀ 1°');
  await advance(35_000);
  expect([table.gunner(), deadlineOf(table.text) > Date.now()]).toEqual([aimer, true]);
});

test('one passing 404 on a young token does not leave /smash thinking', async () => {
  const { table, discord, advance } = await openTroubledArena();
  const faults = [{ fail: 10015 } as const, { fail: 10008 } as const];
  discord.rest.faults = ({ route }) => (route === 'edit' ? faults.pop() : undefined);
  await table.command(alice, 'smash');
  await advance(2000);
  expect(labelsOf(table.last)).toEqual(['Enter']);
});

test('a pumpkin who is out keeps that loss when the game is cut short', async () => {
  const { table, discord, rows, advance } = await openTroubledArena();
  await table.beginSmash([alice, bob, carol]);
  await table.forfeit(carol, 'Leave');
  discord.messages.delete(table.last.id);
  await advance(16 * MINUTE);
  expect(rows('results').map(({ place }) => place)).toEqual([1, 1, 3]);
});
