import { GifReader } from 'omggif';
import { describe, expect, test } from 'vitest';
import { openArena } from '../support/arena.js';
import { alice, bob, carol, person, roundsOf, textOf, upTo } from '../support/cast.js';
import { EACH_GAME } from '../support/games.js';

describe('an option is never dropped without a word', () => {
  test('/series with a user, during a series', async () => {
    const { table, rows } = await openArena();
    await table.beginSeries();
    expect(await table.command(alice, 'series', { user: carol })).toMatch(
      new RegExp(`invited nobody.*/${table.last.id}`),
    );
    expect(rows('matches')).toHaveLength(1);
  });

  test('a seed with one fighter', async () => {
    const { table } = await openArena();
    expect(await table.command(alice, 'duel', { fighters: 'harry', seed: 'x' })).toMatch(
      /I have not used it.*Choose two/s,
    );
  });
});

test('after leaving Pumpkin Smash, /smash leaves the others’ board alone', async () => {
  const { table } = await openArena();
  await table.beginSmash([alice, bob, carol]);
  await table.forfeit(carol, 'Leave');
  const board = table.last.id;
  expect([await table.command(carol, 'smash'), table.last.id]).toEqual([
    expect.stringContaining('already running'),
    board,
  ]);
});

test('the command on a result repeats its fight, whoever won, and Pumpkin Smash shows no seed', async () => {
  const { table } = await openArena();
  await table.beginChallenge('Barbarian', 'Blue Men');
  await table.press(alice, 'Skip');
  const rounds = () => table.last.embeds.slice(0, -1);
  const [fought, [, fighters, seed]] = [rounds(), /`\/duel fighters:(.+) seed:(.+)`/.exec(table.text) ?? []];
  await table.command(carol, 'duel', { fighters, seed });
  await table.press(carol, 'Skip');
  expect(rounds()).toEqual(fought);
  await table.beginSmash();
  await table.forfeit(bob);
  expect(table.text).not.toMatch(/seed/i);
});

test('? counts as a click', async () => {
  const { table, until, advance } = await openArena();
  await table.beginSmash();
  await until(() => table.text.includes('click, or you are out!'));
  const warned = table.gunner();
  expect(await table.press(warned, '?')).toContain('How to play');
  expect(table.text).not.toContain('you are out');
  await advance(11_000);
  expect(table.text).toContain(`${warned.name} ran out of time`);
});

test('a bug is not blamed on the records', async () => {
  const makeSeed = () => JSON.parse('{');
  const { table, errors } = await openArena({ options: { makeSeed } });
  expect(await table.command(alice, 'duel', { fighters: 'blue medusa' })).toContain('went wrong on my side');
  expect(errors.splice(0)).toEqual([expect.stringContaining('"level":50')]);
});

test.for(['smash:length:ID', 'smash:aim:ID:1:left', 'smash:dance:ID', 'series:log:ID'])(
  '%s, which no view makes, changes nothing',
  async (id) => {
    const { table, discord, rows } = await openArena();
    await table.openLobby();
    const before = rows('matches')[0];
    const custom_id = id.replace('ID', `${before.id}`);
    const components = [{ type: 1, components: [{ type: 2, style: 1, label: 'Odd', custom_id }] }];
    expect(await table.told(discord.press(alice, { ...table.last, components }, custom_id))).toMatch(
      /do not know that one|details are gone/,
    );
    expect(rows('matches')[0].version).toBe(before.version);
  },
);

test.for(EACH_GAME.slice(1))('a $name clock is also given in words', async ({ clockSeconds, begin }) => {
  const { table } = await openArena();
  await begin(table);
  expect(table.text).toContain(`${clockSeconds} seconds`);
});

describe('pings', () => {
  test.for(EACH_GAME)(
    'a $name rematch notifies the opponent, however soon, and keeps its mention',
    async ({ name, kind, begin }) => {
      const { table } = await openArena();
      await begin(table);
      await (name === 'challenge' ? table.press(bob, 'Skip') : table.forfeit(bob));
      await table.waitFor('Play again');
      await table.press(alice, 'Play again');
      await table.choose(alice, kind === 'smash' ? 'Turn length' : 'secret');
      expect(table.last).toMatchObject({
        pinged: [bob.id],
        mentioned: [bob.id],
        content: expect.stringContaining(bob.id),
      });
    },
  );

  test('Play a series notifies the opponent', async () => {
    const { table } = await openArena();
    await table.beginChallenge('Blue Men', 'Medusa');
    await table.waitFor('Play a series');
    await table.press(bob, 'Play a series');
    expect(table.last.pinged).toEqual([alice.id]);
  });

  test('an invitation that may not ping still shows its guest by name', async () => {
    const { table } = await openArena();
    for (const _ of upTo(2)) await table.command(alice, 'challenge', { user: bob });
    expect(table.last).toMatchObject({ pinged: [], mentioned: [bob.id] });
  });

  test.for(['far up the channel', 'long after'])(
    'whoever picked first hears of a fight that begins %s',
    async (when) => {
      const { table, advance } = await openArena();
      await table.command(alice, 'challenge');
      await table.choose(alice, 'secret');
      const invitation = table.last;
      await (when === 'long after' ? advance(40_000) : table.command(carol, 'stats'));
      await table.choose(bob, 'secret', 'Medusa', invitation);
      expect(table.messages.at(-1)).toMatchObject({
        pinged: [alice.id],
        content: expect.stringContaining(`/${invitation.id}`),
      });
    },
  );
});

test.for([0, 20])('200 people on one Play again, %i minutes on, spend one follow-up', async (minutes) => {
  const { table, calls, restart, settle } = await openArena();
  await table.command(alice, 'duel', { fighters: 'blue medusa' });
  await table.press(alice, 'Skip');
  await restart(minutes * 60_000);
  const presses = upTo(200).map((index) => table.send(person(`P${index}`), 'Play again'));
  await settle();
  expect(calls.filter(({ route }) => route === 'follow-up')).toHaveLength(1);
  expect(presses.filter(({ answer }) => textOf(answer?.message).includes('already begun'))).toHaveLength(199);
  expect(roundsOf([table.last])).toEqual([1]);
});

test('a rematch that is withdrawn before its message could be posted pings nobody, and still shows', async () => {
  const { table, discord, until } = await openArena();
  await table.beginChallenge();
  await table.press(alice, 'Skip');
  discord.rest.faults = ({ route }) => (route === 'follow-up' ? { fail: 500 } : undefined);
  await table.press(alice, 'Play again');
  await table.command(alice, 'stop');
  discord.rest.faults = () => undefined;
  await until(() => table.text.includes('Alice cancelled'), 10_000);
  expect(table.last.pinged).toEqual([]);
});

test('a refused select is answered in private, and reset, with no follow-up', async () => {
  const { table, calls } = await openArena();
  await table.beginSeries();
  const { edits } = table.last;
  const refused = table.send(carol, 'Alice: pick');
  await table.told(refused);
  await table.choose(alice, 'Alice: pick');
  expect([refused.answer?.type, table.last.edits, calls.filter(({ route }) => route === 'follow-up')]).toEqual([
    4,
    edits + 2,
    [],
  ]);
});

test('the intro’s first frame is its whole poster', async () => {
  const { table } = await openArena();
  await table.command(alice, 'smash');
  const gif = new GifReader(table.last.attachments[0].data);
  const shown = Buffer.alloc(gif.width * gif.height * 4);
  gif.decodeAndBlitFrameRGBA(0, shown);
  const first = Buffer.from(shown);
  for (const frame of upTo(gif.numFrames() - 1)) gif.decodeAndBlitFrameRGBA(frame, shown);
  expect(first.equals(shown)).toBe(true);
});

describe('names', () => {
  test('an invisible nickname gives way to the name behind it', async () => {
    const { table } = await openArena();
    await table.command({ ...alice, nick: '\u3164' }, 'challenge');
    expect(table.text).toContain('**Alice** challenges');
  });

  test('a name that reads from right to left is kept from reordering the score', async () => {
    const { table } = await openArena();
    await table.beginChallenge('Blue Men', 'Barbarian', [{ ...alice, nick: 'نور' }, bob]);
    await table.press(bob, 'Skip');
    expect(table.text).toContain('Score: \u2068نور\u2069 **1 – 0** Bob');
  });
});

test.for(['challenge', 'series'])('/%s is not posted to someone who could never take it', async (command) => {
  const { table } = await openArena();
  const direct = table.elsewhere({ guildId: null });
  expect(await table.command(alice, command, { user: person('Far', { isOutsider: true }) })).toContain('not here');
  expect(await direct.command(alice, command, { user: bob })).toContain('Only you and I');
  expect([table.messages, direct.messages]).toEqual([[], []]);
});
