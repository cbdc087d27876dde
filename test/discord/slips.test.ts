import { describe, expect, test } from 'vitest';
import { controlsIn } from '../../src/playground/stand-in/limits.js';
import { openArena } from '../support/arena.js';
import { alice, bob, carol, labelsOf, moderator, person, roundsOf, textOf, upTo } from '../support/cast.js';
import { EACH_GAME } from '../support/games.js';

describe.for(EACH_GAME.slice(1))('leaving a $name game', ({ kind, begin }) => {
  test.for(kind === 'smash' ? ['Leave', 'stop'] : ['stop'])(
    'by %s costs nothing until it is confirmed',
    async (how) => {
      const { table, rows } = await openArena();
      await begin(table);
      const leave = () => (how === 'stop' ? table.command(bob, 'stop') : table.press(bob, 'Leave'));
      expect(await leave()).toContain('counts as a loss');
      expect(await table.press(bob, 'Cancel', table.privateTo(bob))).toContain('still in the game');
      expect(rows('results')).toEqual([]);
      await leave();
      const question = table.privateTo(bob);
      expect(await table.press(bob, 'Confirm', question)).toContain('You left the');
      expect(await table.press(bob, 'Confirm', question)).toContain('nothing has changed');
      await table.waitFor('Play again');
      expect([table.text, rows('results').length]).toEqual([expect.stringContaining('Alice wins'), 2]);
    },
  );

  test('is not what /stop does when it comes just too late for a duel', async () => {
    const { table, rows } = await openArena();
    await begin(table);
    await table.command(alice, 'duel', { fighters: 'blue medusa' });
    await table.press(alice, 'Skip');
    await table.command(alice, 'stop');
    expect(rows('results')).toEqual([]);
  });
});

test('off turn, the aiming controls turn your own gun without a word, and leave the clock alone', async () => {
  const { table, discord, advance, settle } = await openArena();
  await table.beginSmash();
  const [first, before] = [table.gunner(), table.text];
  const waiting = first === alice ? bob : alice;
  await advance(5000);
  const [board, asked] = [table.last, table.send(waiting, 'Exact angle')];
  await settle();
  await table.told(discord.submit(waiting, board, asked.answer?.modal as never, ['100']));
  expect([await table.press(waiting, '◀◀ 4°'), await table.press(waiting, '◀◀ 4°'), table.text]).toEqual([
    '',
    '',
    before,
  ]);
  await advance(6000);
  expect([table.gunner(), table.text]).toEqual([waiting, expect.stringContaining('Angle **108°')]);
});

test('a click that comes as a shot flies does not cut its animation short', async () => {
  const { table } = await openArena();
  await table.beginSmash();
  const [shooter, board] = [table.gunner(), table.last];
  await table.press(shooter, 'Fire');
  await table.press(shooter, '◀ 1°', board);
  await table.press(shooter, '?');
  expect(table.last.attachments[0].filename).toBe('shot.gif');
});

test('a second tap on Skip is harmless, wherever it lands', async () => {
  const { table } = await openArena();
  await table.command(alice, 'duel', { fighters: 'vampire medusa' });
  const fight = table.last;
  await table.press(alice, 'Skip');
  expect(await table.press(alice, 'Skip', fight)).toBe('');
  expect(table.last.components.map(({ components }) => components[0])).toMatchObject([
    { label: 'Log' },
    { label: 'Change fighters' },
  ]);
});

test('a second tap on Play again is harmless, and an old fight keeps its Log until Exit', async () => {
  const { table, rows } = await openArena();
  await table.command(alice, 'duel', { fighters: 'blue medusa' });
  await table.press(alice, 'Skip');
  const result = table.last;
  await table.press(alice, 'Play again');
  expect([await table.press(alice, 'Play again', result), rows('matches').length]).toEqual(['', 2]);
  expect(await table.press(bob, 'Log', table.messages[0])).toContain('Round 1');
  await table.press(alice, 'Exit', table.messages[0]);
  expect([await table.press(alice, 'Exit', result), controlsIn(table.messages[0].components)]).toEqual(['', []]);
});

test.for(['challenge', 'series'])('someone who takes an open /%s and declines only frees the seat', async (command) => {
  const { table } = await openArena();
  await table.command(alice, command);
  await table.choose(carol, 'secret', 'Blue Men');
  await table.press(carol, 'Decline');
  expect(table.text).toContain('Open seat');
  await table.choose(alice, 'secret', 'Medusa');
  await table.choose(bob, 'secret', 'Vampire');
  expect([roundsOf(table.messages), /Carol|Blue Men\*\*/.test(textOf(...table.messages))]).toEqual([[1], false]);
});

test('the host can remove a computer, and a computer gives a friend its seat', async () => {
  const { table } = await openArena();
  await table.openLobby([alice], 5);
  expect(await table.press(bob, 'Remove computer')).toContain('Only the host');
  await table.choose(bob, 'Pick a pumpkin');
  expect([table.text.match(/CPU/g)?.length, table.text]).toEqual([4, expect.stringMatching(/6 of 6.*Bob/s)]);
  for (const _ of upTo(4)) await table.press(alice, 'Remove computer');
  expect([table.text, labelsOf(table.last).includes('Remove computer')]).toEqual([
    expect.stringContaining('2 of 6'),
    false,
  ]);
});

describe('/stop', () => {
  test('asks which game it means, and then says what it did', async () => {
    const { table, rows, phases } = await openArena();
    await table.beginSeries();
    await table.command(carol, 'series', { user: alice });
    expect(await table.command(alice, 'stop')).toContain('Which game');
    const question = table.privateTo(alice);
    expect(await table.choose(alice, 'Choose', 'The invitation to a series: Carol, Alice', question)).toBe(
      'You left the invitation to a series.',
    );
    expect(phases()).toEqual(['picking', 'withdrawn']);
    expect(await table.choose(alice, 'Choose', 'The series: Alice, Bob', question)).toContain('counts as a loss');
    expect(rows('results')).toEqual([]);
  });

  test('lets a moderator with an invitation of their own end one other game, or all', async () => {
    const { table, phases } = await openArena();
    await table.beginSeries();
    await table.beginSmash([carol, person('Dan')]);
    await table.command(bob, 'duel', { fighters: 'harry harry' });
    await table.command(moderator, 'challenge');
    await table.command(moderator, 'stop');
    const question = table.privateTo(moderator);
    expect(await table.choose(moderator, 'Choose', 'The series: Alice, Bob', question)).toBe('You ended the series.');
    await table.choose(moderator, 'Choose', 'Every game that is not yours', question);
    expect(phases()).toEqual(['finished', 'finished', 'finished', 'inviting']);
  });
});
