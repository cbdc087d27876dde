import { describe, expect, test } from 'vitest';
import type { Fault } from '../../src/playground/stand-in/rest.js';
import { PERMISSIONS } from '../../src/playground/stand-in/world.js';
import { openArena } from '../support/arena.js';
import { alice, bob, carol, labelsOf, roundsOf, textOf, upTo } from '../support/cast.js';
import { EACH_GAME } from '../support/games.js';

const MINUTE = 60_000;
const { viewChannel, embedLinks, attachFiles } = PERMISSIONS;

test.for(['challenge', 'series', 'intro', 'lobby'])('an abandoned %s ends visibly', async (stage) => {
  const { table, advance, rows } = await openArena();
  if (stage === 'lobby') await table.openLobby();
  else await table.command(alice, stage === 'intro' ? 'smash' : stage);
  await advance(5 * MINUTE + 1000);
  expect([table.text, labelsOf(table.last), rows('matches')[0].is_open]).toEqual([
    expect.stringContaining('expired'),
    [],
    0,
  ]);
});

test('an abandoned menu holds nothing, and still works 20 minutes later', async () => {
  const { table, restart } = await openArena();
  await table.command(alice, 'play');
  await restart(20 * MINUTE);
  await table.press(alice, 'Fight', table.privateTo(alice));
  expect(roundsOf(table.messages)).toEqual([1]);
});

describe.for(EACH_GAME)('$name', ({ name, kind, begin, move }) => {
  test('abandoned in play, it ends visibly and frees the channel', async () => {
    const { table, until, phases } = await openArena();
    await begin(table);
    await until(() => table.offers('Play again'), 20 * MINUTE);
    await begin(table, [carol, bob]);
    expect(phases()).toEqual(['finished', expect.stringMatching(/fighting|picking|aiming/)]);
  });

  test('after a restart it goes on where it was, and downtime forfeits nobody', async () => {
    const { table, restart, rows, advance } = await openArena();
    await begin(table);
    const { state } = rows('matches')[0];
    await restart(10 * MINUTE);
    await advance(9000);
    if (name === 'challenge') expect(table.offers('Play again')).toBe(true);
    else expect(rows('matches')[0].state).toBe(state);
  });

  test('with its token expired and no access to the channel, nothing is retried and a click revives it', async () => {
    const { table, restart, calls, advance } = await openArena({ warns: /Cannot show a game/ });
    await begin(table);
    const [before, sent] = [table.last, calls.length];
    await restart(20 * MINUTE);
    await advance(4 * MINUTE);
    expect(
      calls
        .slice(sent)
        .map(({ route }) => route)
        .sort(),
    ).toEqual(['application', 'commands', 'emojis', 'gateway']);
    await table.told(move(table));
    expect(table.text).not.toBe(textOf(before));
    await advance(5 * MINUTE);
    expect(table.offers('Play again')).toBe(true);
  });

  test.for([
    ['with its picture', viewChannel | embedLinks | attachFiles, 1],
    ['as text', viewChannel | embedLinks, 0],
  ] as const)(
    'with its token expired, it is edited through the channel %s where the bot may',
    async ([, botPermissions, files]) => {
      const arena = await openArena();
      const table = arena.table.elsewhere({ botPermissions });
      await (name === 'challenge' ? table.beginChallenge('Blue Men', 'Medusa') : begin(table));
      await arena.restart(20 * MINUTE);
      await arena.until(() => table.offers('Play again'), 10 * MINUTE);
      expect(arena.calls.at(-1)).toMatchObject({ route: 'channel-edit' });
      expect(arena.calls.filter(({ status }) => status >= 400)).toEqual([]);
      expect(table.last.attachments).toHaveLength(name === 'series' ? 0 : files);
    },
  );

  test('without Embed Links it is never edited through the channel, which would wipe it', async () => {
    const arena = await openArena({ warns: /Cannot show a game/ });
    const table = arena.table.elsewhere({ botPermissions: viewChannel });
    await begin(table);
    const before = table.text;
    await arena.restart(20 * MINUTE);
    await arena.advance(10_000);
    expect([table.text, arena.calls.filter(({ route }) => route === 'channel-edit')]).toEqual([before, []]);
  });

  test('an outsider’s every press gets a private reason and changes nothing', async () => {
    const { table, rows } = await openArena();
    await begin(table);
    const before = rows('matches')[0].state;
    for (const label of labelsOf(table.last).filter((one) => one !== 'Log' && one !== '?'))
      expect(await table.press(carol, label)).toContain('for the players');
    if (name === 'smash')
      expect(await table.press(table.gunner() === bob ? alice : bob, 'Fire')).toContain('not your turn');
    expect(rows('matches')[0].state).toBe(before);
  });

  test('two Play again at once begin one game, and both are answered', async () => {
    const { table, rows, settle } = await openArena();
    await begin(table);
    await (name === 'challenge' ? table.command(alice, 'stop') : table.forfeit(alice));
    await table.waitFor('Play again');
    const presses = [alice, bob].map((user) => table.send(user, 'Play again'));
    await settle();
    expect([await table.told(presses[0]), await table.told(presses[1])]).toEqual([
      '',
      expect.stringContaining('A rematch is waiting: https://discord.com/channels/'),
    ]);
    expect([rows('matches').length, rows('results').length]).toEqual([2, 2]);
  });

  test('a move whose answer gets 10062 still counts, and is shown', async () => {
    const { table, discord, advance } = await openArena({ warns: /Could not answer/ });
    await begin(table);
    const before = table.text;
    discord.rest.faults = ({ route }) => (route === 'answer' ? { fail: 10062 } : undefined);
    move(table);
    await advance(1000);
    expect(table.text).not.toBe(before);
  });

  test('through 429s, 500s, dropped connections and slow calls, the final state arrives with no round twice', async () => {
    const { table, discord, calls, until } = await openArena({ warns: /without a picture|Could not notify/ });
    await begin(table);
    const faults = [
      { retryAfterMs: 3000 },
      { fail: 500 },
      { thenLose: 'drop' },
      { delayMs: 2000 },
      { fail: 'drop' },
      { thenLose: 500 },
      {},
    ] as const;
    let turn = 0;
    discord.rest.faults = () => faults[turn++ % faults.length];
    await until(() => table.offers('Play again'), 10 * MINUTE);
    const rounds = roundsOf(table.messages);
    if (name === 'challenge') expect(rounds).toEqual(upTo(rounds.length));
    const waits = calls.flatMap(({ status, at }, index) =>
      status === 429 && calls[index + 1] ? [calls[index + 1].at - at] : [],
    );
    expect(waits.length > 0 && Math.min(...waits)).toBeGreaterThanOrEqual(3000);
  });

  test('with the database locked the player is told, nothing is shown, and play resumes after', async () => {
    const { table, sqlite, errors, phases, until } = await openArena();
    await begin(table);
    const before = table.text;
    sqlite.exec('begin immediate');
    expect(await table.told(move(table))).toContain('could not reach my records');
    expect([table.text, errors.splice(0).length]).toEqual([before, 1]);
    await until(() => errors.length > 0);
    expect(table.offers('Play again')).toBe(false);
    sqlite.exec('rollback');
    errors.length = 0;
    await until(() => table.offers('Play again'), 10 * MINUTE);
    expect(phases()).toEqual(['finished']);
  });

  test('names made of mentions, markdown and links stay text, and only the challenged is pinged', async () => {
    const { table, discord } = await openArena();
    const seen: string[] = [];
    discord.messages.on('change', (message) => seen.push(textOf(message)));
    const host = { ...alice, nick: '@everyone **[x](https://a.bc)' };
    const guest = { ...bob, nick: `<@${carol.id}>\u202e山田🎃` };
    await begin(table, [host, guest]);
    await (name === 'challenge' ? table.command(guest, 'stop') : table.forfeit(guest));
    await table.command(host, 'leaderboard', { game: kind });
    expect(seen.join('\n')).toContain('\\*\\*\\[x\\]');
    expect(seen.join('\n')).not.toMatch(new RegExp(`@everyone|https://|<@${carol.id}|\u202e`));
    expect(table.messages.flatMap(({ pinged }) => pinged)).toEqual(kind === 'smash' ? [] : [bob.id]);
  });
});

test.for(['Log', '?'])('%s revives a game that was lost while its other controls were greyed', async (label) => {
  const { table, restart } = await openArena({ warns: /Cannot show a game/ });
  if (label === 'Log') await table.beginChallenge('Blue Men', 'Medusa', [alice, bob], 'series');
  else await table.beginSmash().then(() => table.press(table.gunner(), 'Fire'));
  await restart(20 * MINUTE);
  expect(await table.press(alice, label)).not.toBe('');
  await table.waitFor(label === 'Log' ? 'pick in secret' : 'Fire');
});

test('in a rolling deploy, the old process neither draws over a result nor posts a round twice', async () => {
  const { table, start, advance } = await openArena();
  await table.command(alice, 'duel', { fighters: 'harry harry', seed: 'k3x9' });
  await advance(500);
  await start();
  await table.waitFor('Play again');
  const rounds = roundsOf(table.messages);
  for (const _second of upTo(30)) {
    await advance(1000);
    expect([roundsOf(table.messages), table.offers('Play again')]).toEqual([upTo(rounds.length), true]);
  }
});

test('in a rolling deploy, bringing the board down does not end the game', async () => {
  const { table, start, advance, phases } = await openArena();
  await table.beginSmash();
  await advance(500);
  await start();
  await table.command(alice, 'smash');
  await advance(15_000);
  expect([table.messages.length, phases()]).toEqual([1, ['aiming']]);
});

test('a menu whose picture is slow to upload is answered in time, and then gets it', async () => {
  const { table, discord, advance } = await openArena({ warns: /without a picture/ });
  discord.rest.faults = ({ uploads }) => (uploads.length > 0 ? { delayMs: 2500 } : undefined);
  const menu = discord.command(alice, table.channel, 'play');
  await advance(3000);
  expect(menu.answer?.message).toMatchObject({ attachments: [], embeds: [{ title: 'Choose two fighters' }] });
  await advance(1000);
  expect([table.privateTo(alice).attachments.length, labelsOf(table.privateTo(alice)).length]).toEqual([1, 3]);
});

test('two Fire at once are one shot', async () => {
  const { table, rows } = await openArena();
  await table.beginSmash();
  const presses = upTo(2).map(() => table.send(table.gunner(), 'Fire'));
  expect([await table.told(presses[0]), await table.told(presses[1]), presses[1].answer?.type]).toEqual(['', '', 6]);
  expect((rows('matches')[0].state as string).match(/"shots":1/g)).toHaveLength(1);
  expect(table.last.attachments[0].filename).toBe('shot.gif');
});

test('when drawing takes 4 s a click is answered at once, and the clock waits for the picture', async () => {
  const { table, painter, advance } = await openArena();
  painter.delayMs = 4000;
  await table.beginSmash();
  await advance(8000);
  const fire = table.send(table.gunner(), 'Fire');
  await advance(4000);
  expect([fire.answer?.afterMs, fire.extraAnswers, table.text]).toEqual([0, 0, expect.stringContaining('fires!')]);
});

test('a fight whose first answer is lost frees the channel; one that landed unheard goes on', async () => {
  const { table, discord, advance } = await openArena({ warns: /Could not answer|Cannot show a game/ });
  discord.rest.faults = ({ route }) => (route === 'answer' ? { fail: 10062 } : undefined);
  await table.command(alice, 'duel', { fighters: 'vampire medusa' });
  await advance(200);
  const faults = [{ thenLose: 500 } as const];
  discord.rest.faults = ({ route }) => (route === 'answer' ? faults.pop() : undefined);
  await table.command(alice, 'duel', { fighters: 'blue medusa' });
  await table.waitFor('Play again');
  expect(table.messages).toHaveLength(1);
});

test('an answer that Discord refuses is followed by a private word, and one whose socket closes is sent again', async () => {
  const { table, discord } = await openArena({ warns: /Could not answer/ });
  const faults: Fault[] = [{ fail: 50013 }, {}, { fail: 'drop' }];
  discord.rest.faults = () => faults.shift();
  expect(await table.command(alice, 'help')).toContain('Discord would not show that');
  expect(await table.command(alice, 'help')).toContain('Watch two fighters');
});
