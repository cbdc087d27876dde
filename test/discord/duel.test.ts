import { describe, expect, test } from 'vitest';
import { replay } from '../../src/games/combat/fight.js';
import { openArena } from '../support/arena.js';
import { alice, bob, labelsOf, moderator, roundsOf, textOf, upTo } from '../support/cast.js';
import { SIXTY_ROUNDS, seedWhere } from '../support/seeds.js';

const SIX_ROUNDS = {
  fighters: 'vampire medusa',
  seed: seedWhere(['vampire', 'medusa'], ({ rounds, winner }) => rounds.length === 6 && winner === 1),
};

describe('/duel', () => {
  test('round 1 is in the first answer, and another follows every 2 s', async () => {
    const { table, discord, advance } = await openArena();
    await table.command(alice, 'duel', SIX_ROUNDS);
    expect(discord.interactions.all()[0].answer).toMatchObject({
      type: 4,
      message: { embeds: [{ title: 'Round 1' }] },
    });
    for (const round of upTo(5)) {
      await advance(1900);
      expect(roundsOf(table.messages)).toEqual(upTo(round));
      await advance(100);
    }
    await advance(1);
    expect(table.messages).toHaveLength(1);
    expect(roundsOf(table.messages)).toEqual(upTo(6));
  });

  test('the result names the winner and the seed, shows its card, and calls out an upset', async () => {
    const { table } = await openArena();
    await table.command(alice, 'duel', SIX_ROUNDS);
    await table.waitFor('Play again');
    expect(table.text).toMatch(
      new RegExp(`85%.*15%.*To win: .*Medusa wins.*Upset!.*/duel fighters:vampire medusa seed:${SIX_ROUNDS.seed}`, 's'),
    );
    expect(labelsOf(table.last)).toEqual(['Log', 'Play again', 'Change fighters', 'Exit']);
    expect(table.last.attachments).toMatchObject([
      { filename: 'duel.png', description: expect.stringContaining('Medusa') },
    ]);
  });

  test('the words and buttons never wait for the card, which comes after them or, under load, not at all', async () => {
    const { table, painter, busy, advance } = await openArena();
    painter.delayMs = 2000;
    await table.command(alice, 'duel', SIX_ROUNDS);
    await table.press(alice, 'Skip');
    expect([table.offers('Play again'), table.last.attachments.length]).toEqual([true, 0]);
    await advance(2000);
    expect(table.last.attachments).toHaveLength(1);
    busy.forExtras = true;
    await table.press(alice, 'Play again');
    await table.waitFor('Play again');
    await advance(3000);
    expect([table.messages[0].attachments.length, table.last.attachments.length, painter.subjects.length]).toEqual([
      1, 0, 1,
    ]);
  });

  test('a very busy bot shows three rounds an edit, and leaves none out', async () => {
    const { table, discord, busy } = await openArena();
    Object.assign(busy, { forExtras: true, forFrames: true });
    const shown: number[] = [];
    discord.messages.on('change', (message) => shown.push(roundsOf([message]).length));
    await table.command(alice, 'duel', SIX_ROUNDS);
    await table.waitFor('Play again');
    expect([shown, roundsOf(table.messages)]).toEqual([[1, 4, 6], upTo(6)]);
  });

  test.for([{ guildId: null }, { parentId: '1' }, { guildId: '1299999999999999999' }])(
    'a fight finishes in %o',
    async (where) => {
      const table = (await openArena()).table.elsewhere(where);
      await table.command(alice, 'duel', SIX_ROUNDS);
      await table.waitFor('Play again');
      expect(roundsOf(table.messages)).toEqual(upTo(6));
    },
  );

  test('Skip and /stop show the rest at once, for the one who started it', async () => {
    const { table } = await openArena();
    await table.command(alice, 'duel', SIX_ROUNDS);
    expect(await table.press(bob, 'Skip')).toContain('for the players');
    expect(await table.command(bob, 'stop')).toContain('Manage Messages');
    expect(roundsOf(table.messages)).toEqual([1]);
    await table.press(alice, 'Skip');
    expect(roundsOf([table.last])).toEqual(upTo(6));
    await table.command(alice, 'duel', SIX_ROUNDS);
    expect(await table.command(alice, 'stop')).toContain('already rolled');
    expect(roundsOf([table.last])).toEqual(upTo(6));
    expect(await table.command(alice, 'stop')).toContain('No game is running');
  });

  test('anyone’s Play again is a fight of their own in a new message, also after a restart a day later', async () => {
    const { table, restart } = await openArena();
    await table.command(alice, 'duel', SIX_ROUNDS);
    await table.press(alice, 'Skip');
    const before = table.text;
    await restart(24 * 3_600_000);
    await table.press(bob, 'Play again');
    expect(table.messages.map(labelsOf)).toEqual([['Log', 'Exit'], ['Skip']]);
    expect(textOf(table.messages[0])).toBe(before);
    expect(await table.press(alice, 'Skip')).toContain('for the players');
    await table.press(bob, 'Skip');
    expect(textOf(...table.messages.slice(1))).toMatch(/Vampire vs .*Medusa.*seed:seed/s);
  });

  test('Exit takes the buttons and keeps the fight; Log and Change fighters are private, for anyone', async () => {
    const { table } = await openArena();
    await table.command(alice, 'duel', SIX_ROUNDS);
    await table.press(alice, 'Skip');
    const before = table.text;
    expect((await table.press(bob, 'Log')).match(/Round \d/g)).toHaveLength(6);
    expect(await table.press(bob, 'Change fighters')).toContain('Choose two fighters');
    expect(await table.press(bob, 'Exit')).toContain('for the players');
    await table.press(alice, 'Exit');
    expect([table.text, labelsOf(table.last), table.last.attachments.length]).toEqual([before, [], 1]);
  });

  test('a channel runs one duel at a time, and other channels and games do not mind', async () => {
    const { table } = await openArena();
    await table.command(alice, 'duel', SIX_ROUNDS);
    expect(await table.command(bob, 'duel', SIX_ROUNDS)).toContain(
      `/channels/${table.channel.guildId}/${table.channel.id}/${table.last.id}`,
    );
    expect(await table.elsewhere().command(bob, 'duel', SIX_ROUNDS)).toBe('');
    await table.beginSmash();
    expect(table.messages).toHaveLength(2);
  });

  test('a Play again that finds the channel held keeps its buttons', async () => {
    const { table } = await openArena();
    await table.command(alice, 'duel', SIX_ROUNDS);
    await table.press(alice, 'Skip');
    await table.command(bob, 'duel', SIX_ROUNDS);
    expect(await table.press(alice, 'Play again', table.messages[0])).toContain('already running');
    expect(labelsOf(table.messages[0])).toContain('Play again');
  });

  test('a 60-round fight between long names is all there within 30 s, and all in the log', async () => {
    const { table, seeds, calls, until } = await openArena();
    const [host, guest] = [
      { ...alice, nick: '_'.repeat(32) },
      { ...bob, nick: '*'.repeat(32) },
    ];
    await table.command(host, 'challenge', { user: guest });
    await table.choose(host, 'secret', 'Harry Potter');
    seeds.push(SIXTY_ROUNDS);
    await table.choose(guest, 'secret', 'Harry Potter');
    await until(() => table.offers('Play again'), 30_000);
    const attacks = replay({ fighters: ['harry-potter', 'harry-potter'], seed: SIXTY_ROUNDS }).rounds.flatMap(
      ({ strikes }) => strikes,
    );
    expect(roundsOf(table.messages)).toEqual(upTo(60));
    expect(textOf(...table.messages).match(/^-# attack /gm)).toHaveLength(attacks.length);
    expect(calls.filter(({ status }) => status >= 400)).toEqual([]);

    let log = await table.press(guest, 'Log');
    while (labelsOf(table.privateTo(guest)).includes('Next'))
      log += await table.press(guest, 'Next', table.privateTo(guest));
    expect(log.match(/^-# attack /gm)).toHaveLength(attacks.length);
  });

  test('the same seed, however it is typed, gives the same fight', async () => {
    const { table } = await openArena();
    for (const seed of ['my seed', ' “MY  Seed” ', 'other']) {
      await table.command(alice, 'duel', { fighters: 'blue men vs. random', seed });
      await table.press(alice, 'Skip');
    }
    const [first, second, third] = table.messages.map((message) => textOf(message));
    expect(second).toBe(first);
    expect(third).not.toBe(first);
  });

  test.for([
    ['vampire medsua', 'No fighter is called “medsua”. Did you mean Medusa?'],
    ['ba medusa', 'could be Barbarian or Baba Yaga'],
    [`<@${bob.id}>`, '/challenge'],
    ['vampire medusa harry', 'That is 3 fighters'],
    ['x'.repeat(6000), 'over 100 characters'],
    ['harry potter', 'Choose two fighters'],
  ])('%#: what is not two fighters is answered in private', async ([fighters, answer]) => {
    const { table } = await openArena();
    expect(await table.command(alice, 'duel', { fighters })).toContain(answer);
    expect(table.messages).toEqual([]);
  });

  test('the top suggestion is what was typed', async () => {
    const { table, discord } = await openArena();
    const suggest = async (fighters: string) =>
      (await discord.command(alice, table.channel, 'duel', { fighters }, 'fighters').answered)?.suggestions ?? [];
    expect(await suggest('VAMP, med')).toEqual([{ name: 'Vampire vs Medusa', value: 'vampire medusa' }]);
    expect((await suggest('vampire b')).map(({ value }) => value)).toEqual([
      'vampire b',
      'vampire barbarian',
      'vampire blue-men',
      'vampire baba-yaga',
    ]);
    expect((await suggest('🎃'.repeat(200)))[0].value).toHaveLength(100);
    const [menu, random] = await suggest('');
    for (const typed of [menu.value, menu.name])
      expect(await table.command(alice, 'duel', { fighters: typed })).toContain('Choose two fighters');
    await table.command(alice, 'duel', { fighters: random.name });
    expect(roundsOf(table.messages)).toEqual([1]);
  });
});

test('/play: one name fills a side, the select fills the other, and Fight is public', async () => {
  const { table } = await openArena();
  expect(await table.command(alice, 'play')).toMatch(
    /Vampire.*attack 1d12 · defense 1d6\narmor 1 · strength 18.*Charm.*Soul/s,
  );
  await table.command(alice, 'duel', { fighters: 'harry potter' });
  await table.choose(alice, 'Second', 'Baba Yaga', table.privateTo(alice));
  expect(table.privateTo(alice).attachments).toHaveLength(1);
  await table.press(alice, 'Fight', table.privateTo(alice));
  expect(table.last.content).toContain('Harry Potter vs <:baba_b');
});

describe('/settings', () => {
  test('is for managers, and keeps what is not named', async () => {
    const { table } = await openArena();
    expect(await table.command(alice, 'settings', { pace: 'instant' })).toContain('Manage Server');
    expect(await table.command(moderator, 'settings')).toMatch(/normal.*all/s);
    await table.command(moderator, 'settings', { pace: 'slow' });
    expect(await table.command(moderator, 'settings', { rounds: 'latest' })).toMatch(/slow.*latest/s);
    expect(await table.elsewhere({ guildId: '1299999999999999999' }).command(moderator, 'settings')).toMatch(
      /normal.*all/s,
    );
  });

  test('slow and latest show one round at a time, every 4 s', async () => {
    const { table, advance } = await openArena();
    await table.command(moderator, 'settings', { pace: 'slow', rounds: 'latest' });
    await table.command(alice, 'duel', SIX_ROUNDS);
    await advance(8000);
    expect(roundsOf(table.messages)).toEqual([3]);
  });

  test('instant shows even a long fight without waiting on anything but rate limits', async () => {
    const { table, until } = await openArena();
    await table.command(moderator, 'settings', { pace: 'instant' });
    await table.command(alice, 'duel', SIX_ROUNDS);
    expect(table.offers('Play again')).toBe(true);
    await table.command(alice, 'duel', { fighters: 'harry harry', seed: SIXTY_ROUNDS });
    await until(() => table.offers('Play again'), 8000);
    expect(roundsOf(table.messages.slice(1))).toEqual(upTo(60));
  });
});

test('/help names every other command', async () => {
  const { table, discord } = await openArena();
  const first = await table.command(alice, 'help');
  const help = first + (await table.press(alice, 'Records, rules', table.privateTo(alice)));
  expect([first.length < 500, help.includes('Integrations')]).toEqual([true, true]);
  expect(discord.commands.filter(({ name }) => !help.includes(`\`/${name}`)).map(({ name }) => name)).toEqual(['help']);
  const where = discord.commands.map(({ name, integration_types, contexts }) => [name, integration_types, contexts]);
  expect(where).toEqual(where.map(([name]) => [name, [0], ['settings', 'manage'].includes(name) ? [0] : [0, 1]]));
});

test('/odds gives a pairing, a fighter, or the table with alt text', async () => {
  const { table, until } = await openArena();
  await table.command(alice, 'odds', { fighters: 'vampire medusa' });
  await until(() => table.last);
  expect(table.text).toMatch(/85\.30%.*14\.70%.*Striking first adds.*5\.6\*\* rounds/s);
  await table.command(alice, 'odds', { fighters: 'blue' });
  expect(table.text).toContain('**>99.9%** against Barbarian');
  await table.command(alice, 'odds');
  expect(table.last.attachments[0].description).toContain('Vampire: 50%, 75%, 0.6%, 85%, 17%, 41%.');
});
