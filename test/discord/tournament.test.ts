import { expect, test } from 'vitest';
import { sum } from '../../src/games/numbers.js';
import type { User } from '../../src/playground/stand-in/world.js';
import { KEYS } from '../../src/store/schema.js';
import { openArena } from '../support/arena.js';
import { alice, bob, carol, labelsOf, moderator, person, textOf, upTo, usable } from '../support/cast.js';

const dan = person('Dan');
const FOUR = [alice, bob, carol, dan];
const MINUTE = 60_000;

test('64 people with long names who only join get a champion in under 8 minutes, one ping, and one message a round', async () => {
  const { table, discord, calls, until } = await openArena();
  const everyone = upTo(64).map((index) => person(`P${index}`, { nick: `${index}`.padEnd(32, '_W*') }));
  const posted = new Map<string, readonly string[]>();
  discord.messages.on('change', ({ id, pinged, isPrivate }) => isPrivate || posted.set(id, pinged));
  await table.beginTournament(everyone);
  await until(() => table.offers('Play again'), 8 * MINUTE);
  expect([...posted.values()].map(({ length }) => length)).toEqual([0, 64, 0, 0, 0, 0, 0]);
  expect([table.messages.length, calls.filter(({ status }) => status >= 400)]).toEqual([1, []]);
  expect(table.last.attachments).toMatchObject([{ filename: 'champion.png' }]);
});

test('a crowd on Join is answered at once, and the message is edited at most once a second', async () => {
  const { table, discord, advance } = await openArena();
  await table.command(alice, 'tournament');
  const edits: number[] = [];
  discord.messages.on('change', () => edits.push(Date.now()));
  const joins = [];
  for (const index of upTo(63)) await advance(30).then(() => joins.push(table.send(person(`P${index}`), 'Join')));
  await advance(1100);
  expect([Math.max(...joins.map(({ answer }) => answer?.afterMs)), table.text]).toEqual([
    0,
    expect.stringContaining('64 of up to 64'),
  ]);
  expect(Math.min(...edits.slice(1).map((at, index) => at - edits[index]))).toBeGreaterThanOrEqual(1000);
  expect(await table.press(bob, 'Join')).toContain('is full');
});

test('a line-up is made in one private panel, and all that others see of it is the count of who is ready', async () => {
  const { table, advance, discord } = await openArena();
  await table.beginTournament(FOUR);
  const before = table.last;
  expect(await table.press(alice, 'My line-up')).toContain('Semi-finals: you against');
  for (const label of ['Medusa', 'Blue Men']) await table.press(alice, label, table.privateTo(alice));
  expect(textOf(table.privateTo(alice))).toMatch(/`5` .*Medusa.*\n`4` .*Blue Men.*\n`3` ….*fighter for the \*\*3/s);
  await advance(2000);
  expect(table.last).toBe(before);
  expect(await table.press(alice, 'Ready', table.privateTo(alice))).toContain('in the message above');
  await advance(1000);
  expect([table.text, table.last.components]).toEqual([textOf(before).replace('0 of 4', '1 of 4'), before.components]);
  expect(discord.seenIn(table.channel, alice).filter(({ isPrivate }) => isPrivate)).toHaveLength(1);
});

test('an old panel shows the present round, with the opponent’s last line-up, and changes nothing', async () => {
  const { table, until, rows } = await openArena();
  await table.beginTournament(FOUR);
  for (const user of FOUR) {
    await table.press(user, 'My line-up');
    for (const label of ['Shuffle', 'Ready']) await table.press(user, label, table.privateTo(user));
  }
  await until(() => table.text.includes('Featured match\n'), 12_000);
  await until(() => table.text.includes('🏆 Final'), 18_000);
  const { version } = rows('matches')[0];
  const panels = [];
  for (const user of FOUR) panels.push(await table.press(user, 'Ready', table.privateTo(user)));
  expect(panels.filter((panel) => /Final: you against.*`5` .* vs .*%.*your last line-up/s.test(panel))).toHaveLength(2);
  expect([panels.filter((panel) => panel.includes('You are out')).length, rows('matches')[0].version]).toEqual([
    2,
    version,
  ]);
});

test('the show reveals the featured match a bout at a time, and Log gives your own match or that one, with seeds', async () => {
  const { table, until, discord } = await openArena();
  await table.beginTournament(FOUR);
  const featured = labelsOf(table.last)
    .slice(0, 2)
    .map((label) => label.replace('Back ', ''));
  const scores = new Set<string>();
  discord.messages.on('change', (message) => scores.add(/^### .* (\d+–\d+) /m.exec(textOf(message))?.[1] ?? '0–0'));
  await until(() => table.text.includes('goes through'));
  const totals = [...scores].map((score) => sum(score.split('–').map(Number)));
  expect(totals).toEqual([0, 1, 3, 6, 10, 15].slice(0, Math.max(5, totals.length)));
  const other = FOUR.find(({ name }) => !featured.includes(name)) as User;
  expect(await table.press(other, 'Log')).toMatch(new RegExp(`^Semi-finals: .*${other.name}.*Bout 1.*seed:`, 's'));
  expect(await table.press(moderator, 'Log')).toMatch(new RegExp(`^Semi-finals: .*${featured[0]}.*${featured[1]}`));
  expect(await table.press(moderator, 'Next', table.privateTo(moderator))).toContain('Page 2');
});

test('the ending names the best tipster, and one title a day goes on the board and in /stats', async () => {
  const { table, until, advance } = await openArena();
  const champions = [];
  for (const _ of upTo(5)) {
    await table.beginTournament(FOUR);
    for (const [side, tipster] of [moderator, person('Eve')].entries())
      await table.press(tipster, labelsOf(table.last)[side]);
    await advance(1000);
    expect(table.text).toMatch(/backed by Mod.*backed by Eve/s);
    await until(() => table.offers('Play again'), 3 * MINUTE);
    const champion = /👑 (\w+) is the champion/.exec(table.text)?.[1];
    expect(table.text).toMatch(/Best tipster: \*\*(Mod|Eve)\*\*, with 1 right call/);
    expect(table.text).toContain(champions.includes(champion) ? 'already won one today' : 'first title');
    champions.push(champion);
  }
  await table.command(alice, 'leaderboard', { game: 'tournament' });
  expect(table.text.match(/🥇 \*\*\w+\*\* · \*\*1\*\* title\n/g)).toHaveLength(new Set(champions).size);
  await table.command(alice, 'stats', { user: FOUR.find(({ name }) => name === champions[0]) as User });
  expect(table.text).toContain('Tournaments\n**1** title');
});

test('one runs in a channel, other games go on beside it, and an entrant’s /tournament brings it down', async () => {
  const { table, advance } = await openArena();
  await table.beginTournament();
  await advance(1000);
  expect(await table.command(carol, 'tournament')).toContain('already running here');
  await table.beginChallenge();
  await table.command(bob, 'tournament');
  expect([table.messages.length, table.offers('My line-up'), table.last.pinged]).toEqual([2, true, []]);
});

test('leaving asks first and gives a walkover, and a moderator who has entered can end it', async () => {
  const { table, until, advance } = await openArena();
  await table.beginTournament([moderator, bob, carol, dan]);
  expect(await table.press(bob, 'Leave')).toContain('walkover');
  await table.press(bob, 'Confirm', table.privateTo(bob));
  await until(() => table.text.includes('Bob left'));
  await table.command(moderator, 'stop');
  const question = table.privateTo(moderator);
  const [{ custom_id, options }] = usable(question);
  expect(await table.told(table.discord.press(moderator, question, custom_id, options[1].value))).toBe(
    'You ended the tournament.',
  );
  await advance(1000);
  expect(table.text).toContain('no champion');
});

test.for(['during', 'after'])('/forget %s it removes one person, and leaves everyone else’s bracket', async (when) => {
  const { table, until, rows, advance } = await openArena();
  await table.beginTournament(FOUR);
  const finish = () => until(() => table.offers('Play again'), 3 * MINUTE).then(() => advance(1000));
  if (when === 'after') await finish();
  await table.command(bob, 'forget');
  await table.press(bob, 'Confirm', table.privateTo(bob));
  await finish();
  expect(JSON.stringify(Object.keys(KEYS).map(rows))).not.toMatch(new RegExp(`${bob.id}|Bob`));
  expect(await table.press(alice, 'Log')).toContain('Bout 1');
  await table.press(carol, 'Play again');
  expect([table.text, table.last.pinged]).toEqual([expect.stringContaining('**In:** Carol\n'), []]);
});

test('when both finalists leave there is no champion', async () => {
  const { table, until } = await openArena();
  await table.beginTournament(FOUR);
  await until(() => table.text.includes('🏆 Final'));
  const finalists = FOUR.filter(({ name }) => labelsOf(table.last).includes(`Back ${name}`));
  for (const user of finalists) await table.forfeit(user);
  await table.waitFor('Play again');
  expect([finalists.length, table.text]).toEqual([2, expect.stringContaining('no champion')]);
});

test('Log waits for the show’s last bout, and outlives the /forget of the only other person', async () => {
  const { table, until, advance } = await openArena();
  await table.beginTournament();
  await until(() => table.text.includes('⭐'));
  expect(table.offers('Log')).toBe(false);
  await table.waitFor('Play again');
  await advance(1000);
  await table.command(bob, 'forget');
  await table.press(bob, 'Confirm', table.privateTo(bob));
  expect(await table.press(alice, 'Log')).toContain('Bout 1');
});
