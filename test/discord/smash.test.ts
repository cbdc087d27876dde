import { describe, expect, test } from 'vitest';
import { looseFiles } from '../../src/playground/stand-in/messages.js';
import { type Arena, openArena } from '../support/arena.js';
import { alice, bob, carol, labelsOf, moderator, person, upTo } from '../support/cast.js';
import type { Table } from '../support/table.js';

const angleOn = (table: Table) => Number(/Angle \*\*(\d+)°/.exec(table.text)?.[1]);
const gifsIn = ({ calls }: Arena, name: string) =>
  calls.flatMap(({ uploads }) => uploads).filter(({ filename }) => filename === `${name}.gif`);

describe('the lobby', () => {
  test('opens with an animation and Enter, then takes players by their picks', async () => {
    const { table } = await openArena();
    await table.command(alice, 'smash');
    expect([table.last.attachments[0].filename, labelsOf(table.last)]).toEqual(['intro.gif', ['Enter']]);
    await table.press(alice, 'Enter');
    expect(await table.press(carol, '?')).toContain('From round 15 the rot');
    const stale = table.last;
    await table.choose(bob, 'Pick a pumpkin', 'Casper');
    expect(await table.choose(carol, 'Pick a pumpkin', 'Casper', stale)).toContain('Somebody else is that pumpkin');
    await table.press(alice, 'Add computer');
    expect(await table.press(alice, 'Start')).toContain('Pick your own pumpkin first');
    for (const label of ['Start', 'Add computer', 'Turn length', 'Rules', 'Easy'])
      expect(await table.press(bob, label)).toContain('Only the host');
    const { edits } = table.last;
    await table.choose(bob, 'Turn length', '30 seconds a turn');
    expect(table.last.edits, 'a refused select is sent again').toBe(edits + 1);
    await table.press(alice, 'Leave');
    expect(table.text).toContain('**Bob** starts the game');
    await table.press(bob, 'Leave');
    expect([table.text, table.last.attachments]).toEqual([expect.stringContaining('closed'), []]);
  });

  test('keeps a seat for its host', async () => {
    const { table } = await openArena();
    await table.command(alice, 'smash');
    await table.press(alice, 'Enter');
    for (const _ of upTo(5)) await table.press(alice, 'Add computer');
    expect(table.offers('Add computer')).toBe(false);
    await table.choose(alice, 'Pick a pumpkin');
    expect(table.text).toContain('6 of 6');
  });

  test('is the only one in its channel, and a second /smash is pointed to it, or to the game', async () => {
    const { table } = await openArena();
    await table.openLobby();
    expect(await table.command(carol, 'smash')).toMatch(new RegExp(`you can join it: .*/${table.last.id}`));
    await table.press(alice, 'Start');
    expect(await table.command(carol, 'smash')).toMatch(new RegExp(`already running here: .*/${table.last.id}`));
  });

  test('can be started by any entrant after two minutes', async () => {
    const { table, advance } = await openArena();
    await table.openLobby();
    await advance(119_000);
    expect(await table.press(bob, 'Start')).toContain('Only the host');
    await advance(1000);
    expect(await table.press(carol, 'Start')).toContain('Pick your own pumpkin first');
    await table.press(bob, 'Start');
    expect(table.offers('Fire')).toBe(true);
  });

  test('ends ten minutes after it opens, however often it is clicked', async () => {
    const { table, advance } = await openArena();
    await table.openLobby([alice]);
    for (const _ of upTo(3)) await advance(199_000).then(() => table.choose(alice, 'Turn length'));
    await advance(4000);
    expect(table.text).toContain('expired');
  });
});

describe('a turn', () => {
  test('counts every quick click in order, answers each at once, and sends only the latest state', async () => {
    const { table, discord, calls, advance } = await openArena();
    await table.beginSmash();
    const [before, edits] = [angleOn(table), table.last.edits];
    discord.rest.latencyMs = 300;
    const clicks = ['◀◀◀', '◀◀ 4', '◀ 1°', '◀ 1°', '1° ▶', '15° ▶', '◀ 1°'].map((label) =>
      table.send(table.gunner(), label),
    );
    await advance(1000);
    expect(clicks.map(({ answer }) => [answer?.type, answer?.afterMs])).toEqual(Array(7).fill([6, 300]));
    expect(angleOn(table)).toBe(before + 6);
    expect(table.last.edits - edits).toBeLessThanOrEqual(2);
    expect(calls.filter(({ status }) => status >= 400)).toEqual([]);
  });

  test('lasts ten seconds and one of grace, however much the gun is turned', async () => {
    const { table, advance } = await openArena();
    await table.beginSmash();
    const first = table.gunner();
    const deadline = `<t:${Math.round(Date.now() / 1000) + 10}:R>`;
    await advance(9000);
    await table.press(first, '◀ 1°');
    await advance(1900);
    expect([table.gunner(), table.text]).toEqual([first, expect.stringContaining(deadline)]);
    await advance(100);
    expect(table.text).toContain(`${first.name} ran out of time`);
  });

  test('takes an exact angle as people type it, and refuses a bad or late one in private', async () => {
    const { table, discord, advance, settle } = await openArena();
    await table.beginSmash();
    expect(await table.fireAt(table.gunner(), '181')).toContain('from 0 (right)');
    await table.fireAt(table.gunner(), ' 89,6° ');
    expect(table.text).toMatch(/in the air: .*\*\*90°/);
    await table.waitFor('Fire');
    expect(table.text).toMatch(/fired at 90°\. Direct hit on \w+ \*\*−25/);
    const [late, message] = [table.gunner(), table.last];
    const asked = table.send(late, 'Exact angle');
    await settle();
    await advance(11_000);
    expect(await table.told(discord.submit(late, message, asked.answer?.modal as never, ['45']))).toContain('moved on');
  });

  test('shows its shot as a GIF once, then one still inside the embed', async () => {
    const arena = await openArena();
    const { table, advance } = arena;
    await table.beginSmash([alice, bob, carol]);
    for (const shot of upTo(3)) {
      const shooter = table.gunner();
      await table.press(shooter, 'Fire');
      await advance(3100);
      expect(table.last.attachments.map(({ filename }) => filename)).toEqual(['shot.gif']);
      await advance(100);
      expect([table.last.attachments.map(({ filename }) => filename), looseFiles(table.last)]).toEqual([
        ['field.png'],
        [],
      ]);
      expect(gifsIn(arena, 'shot')).toHaveLength(shot);
    }
    await table.press(table.gunner(), 'Fire');
    await table.command(alice, 'smash');
    await table.forfeit(bob, 'Leave');
    await arena.restart();
    expect([table.messages.length, table.last.attachments.length, gifsIn(arena, 'shot').length]).toEqual([1, 1, 4]);
  });

  test.for([{ fail: 50013 }, { fail: 40005 }, { fail: 500 }, { delayMs: 60_000 }] as const)(
    'goes on in text when an upload meets %o',
    async (fault) => {
      const { table, discord, until } = await openArena({ warns: /without a picture/ });
      await table.beginSmash();
      const first = table.gunner();
      discord.rest.faults = ({ uploads }) => (uploads.length > 0 ? fault : undefined);
      await table.press(first, 'Fire');
      await until(() => table.gunner() && table.gunner() !== first, 15_000);
      expect([table.text, table.last.attachments]).toEqual([expect.stringMatching(/fired at.*:\w+:\d+ · Alice/s), []]);
    },
  );
});

test('a game that waits for the painter answers each click at once, and then draws only its latest state', async () => {
  const { table, painter, settle } = await openArena();
  await table.beginSmash();
  let callNext = () => {};
  painter.line = new Promise((resolve) => {
    callNext = resolve;
  });
  painter.subjects.length = 0;
  const clicks = [];
  for (const label of ['◀ 1°', '◀ 1°', 'Fire']) {
    clicks.push(table.send(table.gunner(), label));
    await settle();
  }
  expect([clicks.map(({ answer }) => answer?.type), painter.subjects]).toEqual([[6, 6, 6], []]);
  await table.command(carol, 'daily');
  expect(table.privateTo(carol).attachments).toHaveLength(1);
  callNext();
  await settle();
  expect(painter.subjects.map(({ kind }) => kind)).toEqual(['field', 'shot']);
});

test('a GIF that may have landed unheard is not sent again', async () => {
  const arena = await openArena({ warns: /without a picture/ });
  await arena.table.beginSmash();
  const faults = [{ fail: 500 }, { thenLose: 500 }] as const;
  let edits = 0;
  arena.discord.rest.faults = ({ route }) => (route === 'edit' ? faults.at(-++edits) : undefined);
  await arena.table.press(arena.table.gunner(), 'Fire');
  await arena.table.waitFor('Fire');
  expect(gifsIn(arena, 'shot')).toHaveLength(1);
});

describe('the end', () => {
  test('a rematch keeps its computers and its options, and other people join for themselves', async () => {
    const { table } = await openArena();
    await table.openLobby([alice, bob], 2);
    await table.choose(alice, 'Turn length', '30 seconds a turn');
    await table.press(alice, 'Easy');
    await table.press(alice, 'Start');
    for (const player of [alice, bob]) await table.forfeit(player);
    await table.press(bob, 'Play again');
    expect(table.text).toContain('The computer is **hard**');
    expect([table.text.match(/\(CPU\)|\w+(?=\*\* as)/g)?.sort(), JSON.stringify(table.last.components)]).toEqual([
      ['(CPU)', '(CPU)', 'Bob'],
      expect.stringContaining('"value":"30","default":true'),
    ]);
  });

  test('in a rematch, whoever came last fires first', async () => {
    const { table } = await openArena();
    await table.beginSmash();
    for (const loser of [bob, bob, alice, alice, bob]) {
      await table.forfeit(loser);
      await table.press(alice, 'Play again');
      await table.choose(bob, 'Pick a pumpkin', 'Casper');
      expect(table.text).toContain(`**${loser.name}** came last`);
      await table.press(alice, 'Start');
      expect(table.gunner()).toBe(loser);
    }
  });

  test('the last pumpkin wins, the game is rated, and Play again opens a lobby', async () => {
    const { table, until, rows } = await openArena();
    await table.beginSmash();
    while (!table.offers('Play again')) {
      await table.fireAt(table.gunner(), table.gunner() === bob ? '90' : '89');
      await until(() => table.offers('Fire') || table.offers('Play again'));
    }
    expect(table.text).toMatch(/Alice wins Pumpkin Smash.*Direct hit on Bob.*Bob\*\* · 🥧 smashed/s);
    expect(rows('results')).toHaveLength(2);
    await table.press(bob, 'Play again');
    expect([labelsOf(table.messages[0]), table.text]).toEqual([
      ['Exit'],
      expect.stringMatching(/1 of 6.*\*\*Bob\*\* starts/s),
    ]);
    await table.command(alice, 'leaderboard', { game: 'smash' });
    expect(table.text).toMatch(/🥇 \*\*Alice.*🥈 \*\*Bob/s);
  });

  test('one person plays computers in a direct message, and it wraps up when they leave', async () => {
    const arena = await openArena();
    const table = arena.table.elsewhere({ guildId: null });
    await table.beginSmash([alice], 5);
    await table.forfeit(alice, 'Leave');
    expect(table.text).toMatch(/(\(CPU\) wins|A draw).*Only computers were left/s);
    expect(arena.rows('results')).toMatchObject([{ user_id: alice.id, is_ranked: 0, place: 6 }]);
  });

  test('a moderator who is already out cannot void the game', async () => {
    const { table, rows } = await openArena();
    await table.beginSmash([moderator, alice, bob]);
    await table.forfeit(moderator);
    expect(await table.command(moderator, 'stop')).toContain('You are out of this game');
    expect(table.offers('Fire')).toBe(true);
    await table.command({ ...carol, permissions: moderator.permissions }, 'stop');
    expect([table.text, rows('results')]).toEqual([expect.stringContaining('Nothing was recorded'), []]);
  });

  test('six idle players on long turns are told so while the message can still be edited', async () => {
    const { table, advance } = await openArena();
    await table.openLobby([alice, ...upTo(5).map((seat) => person(`P${seat}`))]);
    await table.choose(alice, 'Turn length', '60 seconds a turn');
    await table.press(alice, 'Start');
    await advance(20 * 60_000);
    expect(table.text).toContain('This game was cut short');
  });
});
