import { describe, expect, test } from 'vitest';
import type { Message } from '../../src/playground/stand-in/messages.js';
import type { StandIn } from '../../src/playground/stand-in/stand-in.js';
import { openArena } from '../support/arena.js';
import { alice, bob, carol, labelsOf, moderator, person, roundsOf, textOf, upTo } from '../support/cast.js';
import { addEmoji } from '../support/emoji.js';
import { EACH_GAME } from '../support/games.js';
import { SIXTY_ROUNDS } from '../support/seeds.js';
import { Table } from '../support/table.js';

const owner = { ...alice, hasInstalled: true };
const FOREIGN_SERVER = { guildId: '1299999999999999999', isWithoutBot: true };
const GROUP = { guildId: null, isWithoutBot: true, recipients: [alice, bob, carol] };
const PLACES = [
  ['a group chat', GROUP],
  ['a direct message between two', { ...GROUP, recipients: [alice, bob] }],
  ['a server without the bot', { ...FOREIGN_SERVER, botPermissions: ~0n & (2n ** 51n - 1n) }],
] as const;

function openInstalled(more = {}) {
  const prepare = (discord: StandIn) => {
    addEmoji(discord);
    discord.application.integration_types_config = { 0: {}, 1: {} };
  };
  return openArena({ prepare, ...more });
}

test('commands are registered for what the application allows, and again when that changes', async () => {
  const { discord, restart, calls } = await openArena();
  const installsOf = (command: string) =>
    discord.commands
      .filter(({ name }) => name === command)
      .flatMap(({ integration_types, contexts }) => [integration_types, contexts]);
  expect(installsOf('duel')).toEqual([[0], [0, 1]]);
  discord.application.integration_types_config = { 0: {}, 1: {} };
  await restart();
  expect([installsOf('duel'), installsOf('manage')]).toEqual([
    [
      [0, 1],
      [0, 1, 2],
    ],
    [[0, 1], [0]],
  ]);

  let failures = 0;
  discord.rest.faults = ({ route }) => (route === 'application' && failures++ < 4 ? { fail: 500 } : undefined);
  await restart();
  expect([installsOf('duel')[0], calls.filter(({ route }) => route === 'register').length]).toEqual([[0, 1], 2]);
});

describe.for(PLACES)('in %s', ([, place]) => {
  test.for(EACH_GAME)('$name is played to its end with someone who has installed nothing', async ({ begin }) => {
    const arena = await openInstalled();
    const table = arena.table.elsewhere(place);
    await begin(table, [owner, bob]);
    await arena.until(() => table.offers('Play again'), 600_000);
    await table.press(bob, 'Play again');
    expect([table.last.pinged, arena.calls.filter(({ status }) => status >= 400)]).toEqual([[alice.id], []]);
  });

  test('a game whose token has expired is never edited through the channel', async () => {
    const arena = await openInstalled({ warns: /Cannot show a game/ });
    await arena.table.elsewhere(place).beginSeries([owner, bob]);
    await arena.restart(20 * 60_000);
    await arena.advance(5000);
    expect(arena.calls.filter(({ route }) => route === 'channel-edit')).toEqual([]);
  });
});

test.for(['watched', 'skipped'])(
  'a fight that outruns five follow-ups ends on its latest rounds, %s, and Log has all',
  async (how) => {
    const arena = await openInstalled({ warns: /^$/ });
    const table = arena.table.elsewhere(GROUP);
    if (how === 'skipped')
      arena.sqlite.prepare("insert into settings values (?, 'instant', 'all', null)").run(table.channel.id);
    await table.command(owner, 'duel', { fighters: 'harry harry', seed: SIXTY_ROUNDS });
    await table.waitFor('Play again');
    const rounds = roundsOf(table.messages);
    expect([table.messages.length, rounds[0], rounds.at(-1), rounds.length < 60, new Set(rounds).size]).toEqual([
      6,
      1,
      60,
      true,
      rounds.length,
    ]);
    expect(arena.calls.filter(({ status }) => status >= 400)).toHaveLength(1);

    let log = await table.press(bob, 'Log');
    while (labelsOf(table.privateTo(bob)).includes('Next')) {
      await table.press(bob, 'Next', table.privateTo(bob));
      log += textOf(table.privateTo(bob));
    }
    expect(log.match(/(?<=__\*\*Round )\d+/g)?.map(Number)).toEqual(upTo(60));
    await table.press(owner, 'Exit');
    expect([roundsOf(table.messages), labelsOf(table.last)]).toEqual([rounds, []]);
  },
);

test('a tournament that outruns five follow-ups is edited in place', async () => {
  const arena = await openInstalled();
  const table = arena.table.elsewhere(FOREIGN_SERVER);
  await table.beginTournament([owner, ...upTo(32).map((index) => person(`P${index}`))]);
  await arena.until(() => table.offers('Play again'), 600_000);
  expect([table.text, table.messages.length]).toEqual([expect.stringContaining('is the champion'), 1]);
  expect(arena.calls.filter(({ route }) => route === 'follow-up').map(({ status }) => status)).toEqual([
    200, 200, 200, 200, 200, 400,
  ]);
});

test('in a chat, an open invitation is for its people, and one to anyone else is refused', async () => {
  const table = (await openInstalled()).table.elsewhere(GROUP);
  expect(await table.command(owner, 'challenge', { user: moderator })).toContain('not here');
  await table.command(owner, 'challenge');
  expect(table.text).toContain('challenges anyone');
});

test('records belong to the chat where the game was played', async () => {
  const { table: server } = await openInstalled();
  const [chat, other] = [server.elsewhere(GROUP), server.elsewhere(GROUP)];
  await chat.beginChallenge('Blue Men', 'Barbarian', [owner, bob]);
  for (const table of [chat, other, server]) await table.command(owner, 'leaderboard', { game: 'duel' });
  expect([chat, other, server].map(({ text }) => text.includes('Bob'))).toEqual([true, false, false]);
});

describe('where Discord forces replies to be private', () => {
  const FORCED = { ...FOREIGN_SERVER, forcesPrivate: true };
  const second = { ...bob, hasInstalled: true };

  test('solo play works, and is in nobody’s way', async () => {
    const arena = await openInstalled();
    const table = arena.table.elsewhere(FORCED);
    for (const user of [owner, second])
      expect(await table.command(user, 'duel', { fighters: 'harry harry' })).toContain('Round 1');
    await arena.until(() => labelsOf(table.privateTo(owner)).includes('Play again'));
    expect(await table.command(owner, 'series')).toContain('challenges the computer');
    for (const user of [owner, second])
      expect(await table.command(user, 'tournament')).toMatch(/Tournament: 1 of.*only computers can join/s);
    expect(await table.command(owner, 'daily')).toMatch(/shot 1 of 10/);
  });

  test('a game that needs others says why it cannot start', async () => {
    const arena = await openInstalled();
    for (const name of ['challenge', 'series'])
      expect(await arena.table.elsewhere(FORCED).command(owner, name, { user: bob })).toContain(
        'nobody else could take part',
      );
    expect(arena.rows('matches')).toEqual([]);
  });

  async function openForeignServer() {
    const arena = await openInstalled();
    const table = arena.table.elsewhere(FOREIGN_SERVER);
    return {
      ...arena,
      table,
      denied: new Table(arena.discord, table.pacing, { ...table.channel, forcesPrivate: true }),
    };
  }
  const seenBy = ({ channel }: Table, message: Message) => ({ ...message, channel });

  test('one player’s command never takes a public game out of the others’ sight', async () => {
    const { table, denied } = await openForeignServer();
    await table.beginSeries([owner, bob]);
    const { id } = table.last;
    expect(await denied.command(second, 'series')).toContain('stays where it is');
    expect(table.messages.map((message) => message.id)).toEqual([id]);
  });

  test('one spectator’s click never makes a tournament private', async () => {
    const { table, denied, until } = await openForeignServer();
    await table.beginTournament([owner, bob, carol, person('Dan')]);
    await denied.press(moderator, 'Back', seenBy(denied, table.last));
    await until(() => table.offers('Play again'), 180_000);
    expect(table.text).toContain('is the champion');
  });

  test('one player’s Play again says why not, and leaves the button to the others', async () => {
    const { table, denied } = await openForeignServer();
    await table.beginChallenge('Blue Men', 'Barbarian', [owner, bob]);
    await table.waitFor('Play again');
    expect(await denied.press(bob, 'Play again', seenBy(denied, table.last))).toContain('nobody else could take part');
    await table.press(owner, 'Play again');
    expect(table.text).toContain('challenges');
  });

  test('a game that needs others says why, also when only the answer tells', async () => {
    const arena = await openInstalled();
    const table = arena.table.elsewhere(FOREIGN_SERVER);
    arena.discord.rest.faults = () => void Object.assign(table.channel, { forcesPrivate: true });
    expect(await table.command(owner, 'challenge', { user: bob })).toContain('nobody else could take part');
    expect(arena.phases()).toEqual(['withdrawn']);
  });
});
