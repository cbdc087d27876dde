import { expect, test } from 'vitest';
import { isHit, puzzleFor, shotAt, solutionOf } from '../../src/games/daily/puzzle.js';
import { dayOf } from '../../src/games/days.js';
import type { User } from '../../src/playground/stand-in/world.js';
import { DAILY_TABLES } from '../../src/store/daily.js';
import { KEYS } from '../../src/store/schema.js';
import type { Arena } from '../support/arena.js';
import { openArena } from '../support/arena.js';
import { alice, bob, carol, labelsOf, moderator, person, textOf, upTo } from '../support/cast.js';
import type { Table } from '../support/table.js';

const today = () => puzzleFor(dayOf(Date.now()));
const solution = () => solutionOf(today(), 3);
const HOUR = 3_600_000;

async function fire({ until }: Arena, table: Table, user: User, ...angles: number[]) {
  for (const angle of angles) {
    await table.fireAt(user, `${angle}`, table.privateTo(user));
    await until(() => labelsOf(table.privateTo(user)).some((label) => /Fire|Share/.test(label)));
  }
  return textOf(table.privateTo(user));
}

async function clear(arena: Arena, user: User, table = arena.table) {
  await table.command(user, 'daily');
  return fire(arena, table, user, ...solution());
}

async function fail(arena: Arena, user: User) {
  await arena.table.command(user, 'daily');
  return fire(arena, arena.table, user, ...upTo(10).map(() => 90));
}

test('many play the same puzzle in one channel, in private, and /stop touches none', async () => {
  const arena = await openArena();
  const { table } = arena;
  const openings = [];
  for (const user of [alice, bob, moderator]) openings.push(await table.command(user, 'daily'));
  expect([new Set(openings).size, openings[0], table.messages]).toEqual([
    1,
    expect.stringMatching(/#60.*shot 1 of 10/s),
    [],
  ]);
  expect(table.privateTo(alice).attachments).toMatchObject([
    { filename: 'field.png', description: expect.stringContaining('Your pumpkin') },
  ]);
  expect(await table.command(moderator, 'stop')).toContain('No game is running');
  expect(await fire(arena, table, alice, ...solution())).toMatch(/🟩 cleared in \*\*\d shots.*Streak: 1 day/s);
  expect(textOf(table.privateTo(bob))).toBe(openings[0]);
});

test('a shot is animated, says nothing until it lands, and two taps are one shot', async () => {
  const { table, settle, advance } = await openArena();
  await table.command(alice, 'daily');
  const message = table.privateTo(alice);
  for (const _ of upTo(2)) table.send(alice, 'Fire', undefined, message);
  await settle();
  expect([table.privateTo(alice).attachments[0].filename, textOf(table.privateTo(alice))]).toEqual([
    'shot.gif',
    expect.stringContaining('in the air'),
  ]);
  await advance(4000);
  expect(textOf(table.privateTo(alice))).toMatch(/(hit|came down|edge).*shot 2 of 10/s);
});

test('a miss says on which side of the nearest target it fell', async () => {
  const arena = await openArena();
  const puzzle = today();
  const targets = puzzle.pumpkins.filter((_, seat) => seat !== puzzle.seat);
  const shots = upTo(179)
    .map((angle) => shotAt(puzzle, angle))
    .filter((shot) => !isHit(puzzle, shot) && shot.landing.struck === 'ground');
  const beyond = {
    left: shots.find(({ landing }) => landing.at.x < targets[0].x),
    right: shots.find(({ landing }) => landing.at.x > targets[2].x),
  };
  const told = [];
  for (const [side, shot] of Object.entries(beyond).filter(([, shot]) => shot)) {
    const user = person(side);
    await arena.table.command(user, 'daily');
    told.push(
      (await fire(arena, arena.table, user, shot.landing.flight.angle)).includes(`to the ${side} of the nearest`),
    );
  }
  expect([...new Set(told)]).toEqual([true]);
});

test('a try is taken up again in any channel, after a dismissal, a restart or an expired token', async () => {
  const arena = await openArena();
  const { table, discord, restart, rows } = arena;
  const [first, ...rest] = solution();
  await table.command(alice, 'daily');
  const text = await fire(arena, table, alice, first);
  await restart(2 * HOUR);
  const [elsewhere, chat] = [table.elsewhere({ guildId: '1299999999999999999' }), table.elsewhere({ guildId: null })];
  expect(await elsewhere.command(alice, 'daily')).toBe(text);
  discord.messages.delete(elsewhere.privateTo(alice).id);
  expect(await chat.command(alice, 'daily')).toBe(text);
  expect(await fire(arena, table, alice, ...rest)).toContain('cleared in');
  expect([await chat.command(alice, 'daily'), rows('matches').length]).toEqual([
    expect.stringContaining('cleared in'),
    1,
  ]);
});

test('a try begun before midnight can be finished until 01:00, and counts for its own day', async () => {
  const arena = await openArena({ now: '2027-03-01T23:50:00Z' });
  const { table, restart } = arena;
  const angles = solution();
  for (const user of [alice, bob]) await table.command(user, 'daily');
  await restart(HOUR);
  expect(await table.command(alice, 'daily')).toContain('#60');
  expect(await fire(arena, table, alice, ...angles)).toMatch(/Streak: 1 day$/);
  expect(labelsOf(table.privateTo(alice))).toEqual(['Share', 'Play']);
  await restart(HOUR / 2);
  await table.press(bob, 'Fire', table.privateTo(bob));
  expect(textOf(table.privateTo(bob))).toContain('closed at 01:00');
  expect(await table.press(bob, 'Play', table.privateTo(bob))).toContain('#61');
  expect(await clear(arena, alice)).toMatch(/#61.*Streak: 2 days/s);
});

test('a streak ends with a day that is failed, left unfinished or missed', async () => {
  const arena = await openArena();
  for (const user of [alice, bob, carol, moderator]) await clear(arena, user);
  await arena.restart(24 * HOUR);
  expect(await fail(arena, alice)).toMatch(/(⬛|🟩){10} \*\*[0-2] of 3\*\* down\nNo streak/);
  await arena.table.command(bob, 'daily');
  await clear(arena, moderator);
  await arena.restart(24 * HOUR);
  const streaks = [];
  for (const user of [alice, bob, carol, moderator]) streaks.push(/Streak: (\d)/.exec(await clear(arena, user))?.[1]);
  expect(streaks).toEqual(['1', '1', '1', '3']);
});

test('Share posts one short result a channel, with no angle, and its Play opens the next person’s', async () => {
  const arena = await openArena();
  const { table } = arena;
  await clear(arena, alice);
  const result = table.privateTo(alice);
  await table.press(alice, 'Share', result);
  expect([table.text, table.last.attachments]).toEqual([
    expect.stringMatching(
      /^\n🎃 Daily puzzle #60\n\*\*Alice\*\* · cleared in \*\*\d shots\*\*\n(🟩)+\n🔥 Streak: 1 day$/,
    ),
    [],
  ]);
  expect(await table.press(alice, 'Share', result)).toContain('already shared');
  expect(await table.press(bob, 'Play')).toContain('shot 1 of 10');
  const other = table.elsewhere();
  await other.command(alice, 'daily');
  await other.press(alice, 'Share', other.privateTo(alice));
  expect([table.messages.length, other.messages.length]).toEqual([1, 1]);
});

test('a Share that never arrived can be made again', async () => {
  const arena = await openArena({ warns: /Could not (answer|send)/ });
  const { table, discord, advance } = arena;
  await clear(arena, alice);
  discord.rest.faults = ({ route }) => (route === 'answer' ? { fail: 10062 } : undefined);
  await table.press(alice, 'Share', table.privateTo(alice));
  discord.rest.faults = () => undefined;
  await advance(5000);
  await table.press(alice, 'Share', table.privateTo(alice));
  expect(table.messages).toHaveLength(1);
});

test('the board has today’s results with shared places, only where each was opened, and honours a removal', async () => {
  const arena = await openArena();
  const { table, restart } = arena;
  const away = table.elsewhere({ guildId: '1299999999999999999' });
  const board = async (where = table) =>
    where
      .command(alice, 'leaderboard', { game: 'daily' })
      .then(() => where.text.match(/(?<=\n)\S+ \*\*\w+(?=\*\* ·)/g));
  const stats = (where: Table) => where.command(alice, 'stats').then(() => where.text);
  await fail(arena, carol);
  await table.command(moderator, 'daily');
  for (const user of [alice, bob]) await clear(arena, user);
  expect([await board(), table.text, await board(away)]).toEqual([
    ['🥇 **Alice', '🥇 **Bob', '🥉 **Carol'],
    expect.stringContaining('Alice is in place **1**'),
    null,
  ]);
  expect([await stats(table), await stats(away)]).toEqual([
    expect.stringContaining('Streak: 1 day'),
    expect.not.stringContaining('Streak'),
  ]);

  await table.command(moderator, 'manage remove', { user: bob });
  await away.command(bob, 'daily');
  expect([await board(), await board(away)]).toEqual([['🥇 **Alice', '🥈 **Carol'], ['🥇 **Bob']]);
  await table.command(bob, 'leaderboard', { game: 'daily' });
  expect(table.text).toContain('taken Bob off this server’s boards');
  await restart(24 * HOUR);
  await clear(arena, bob);
  expect([await board(), await stats(table)]).toEqual([null, expect.not.stringContaining('Streak')]);
  await table.command(moderator, 'manage restore', { user: bob });
  expect(await board()).toEqual(['🥇 **Bob']);
});

test.for(['in mid-try', 'after sharing'])('/forget %s deletes it all, and buys no second try', async (when) => {
  const arena = await openArena();
  const { table, rows, restart, advance } = arena;
  await (when === 'in mid-try'
    ? table.command(alice, 'daily')
    : clear(arena, alice).then(() => table.press(alice, 'Share', table.privateTo(alice))));
  await advance(1000);
  await table.command(alice, 'forget');
  await table.press(alice, 'Confirm', table.privateTo(alice));
  expect(await table.command(alice, 'daily')).toContain('one try a day');
  expect([JSON.stringify(Object.keys(KEYS).map(rows)), rows('matches')]).toEqual([
    expect.not.stringMatching(`${alice.id}|Alice`),
    [],
  ]);
  await restart(24 * HOUR);
  expect(await table.command(alice, 'daily')).toContain('#61');
});

test('two /daily at once are one try, and a week later nothing of it is kept', async () => {
  const { table, discord, settle, rows, restart } = await openArena();
  for (const _ of upTo(2)) discord.command(alice, table.channel, 'daily');
  await settle();
  expect([rows('matches').length, discord.interactions.unanswered]).toEqual([1, []]);
  await restart(8 * 24 * HOUR);
  expect(['matches', ...DAILY_TABLES].flatMap(rows)).toEqual([]);
});
