import { puzzleFor, solutionOf } from '../src/games/daily/puzzle.js';
import { dayOf } from '../src/games/days.js';
import { gunner } from '../src/games/smash/turns.js';
import { BOT } from '../src/playground/stand-in/wire.js';
import type { User } from '../src/playground/stand-in/world.js';
import type { Database } from '../src/store/schema.js';
import { battleOf, statesOf } from '../test/support/battles.js';
import { eventually } from '../test/support/bot-process.js';
import { labelsOf, moderator, person, upTo } from '../test/support/cast.js';
import { SIXTY_ROUNDS } from '../test/support/seeds.js';
import type { Table } from '../test/support/table.js';

export type Timed = (label: string, act: () => unknown) => Promise<void>;

/** Every command and control once. The two players are at the very bottom of the leaderboard, which is the slowest place. */
export async function visit(table: Table, db: Database, timed: Timed, [one, two]: User[]) {
  const mine = () => table.privateTo(one);
  await timed('Autocomplete', () =>
    table.told(table.discord.command(one, table.channel, 'duel', { fighters: 'vamp m' }, 'fighters')),
  );
  for (const name of ['help', 'odds', 'leaderboard']) await timed(`/${name}`, () => table.command(one, name));
  await timed('Next page', () => table.press(one, 'Next'));
  await timed('/stats', () => table.command(one, 'stats', { user: two }));
  await timed('/settings', () =>
    table.command({ ...one, permissions: moderator.permissions }, 'settings', { rounds: 'all' }),
  );
  await timed('/play', () => table.command(one, 'play'));
  await timed('Menu choice', () => table.choose(one, 'First', 'Vampire', mine()));
  await timed('Fight', () => table.press(one, 'Fight', mine()));
  for (const label of ['Skip', 'Log', 'Change fighters', 'Play again'])
    await timed(label, () => table.press(one, label));
  await table.press(one, 'Skip');
  await timed('Exit', () => table.press(one, 'Exit'));
  await timed('/duel, 60 rounds', () => table.command(one, 'duel', { fighters: 'harry harry', seed: SIXTY_ROUNDS }));
  for (const label of ['Skip', 'Log'])
    await timed(`${label}, 60 rounds`, () => table.waitFor(label).then(() => table.press(one, label)));
  await timed('/challenge', () => table.command(one, 'challenge', { user: two }));
  await timed('First pick', () => table.choose(one, 'secret'));
  await timed('Last pick, with records', () => table.choose(two, 'secret'));
  await table.press(one, 'Skip');
  await timed('Play a series', () => table.press(one, 'Play a series'));
  await timed('Decline', () => table.press(two, 'Decline'));
  await timed('/series', () => table.command(two, 'series', { user: BOT }));
  await timed('Pick against the computer', () => table.choose(two, 'secret'));
  await timed('/stop', () => table.command(two, 'stop'));
  await timed('Confirm, with records', () => table.press(two, 'Confirm', table.privateTo(two)));
  await visitSmash(table, db, timed, two);
  await visitTournament(table.elsewhere(), timed, one);
  await visitDaily(table.elsewhere(), timed, one);
  await visitBoards(table.elsewhere(), timed, [one, two]);
  await table.command(one, 'forget');
  await timed('/forget, Confirm', () => table.press(one, 'Confirm', mine()));
}

async function visitSmash(table: Table, db: Database, timed: Timed, host: User) {
  await timed('/smash', () => table.command(host, 'smash'));
  for (const label of ['Enter', 'Pick a pumpkin', 'Add computer', 'Start'])
    await timed(label, () => table.waitFor(label).then(() => table.press(host, label)));
  const late = [...statesOf(battleOf('late', 6), ({ pumpkins, seat }) => (pumpkins[seat].x < 400 ? 135 : 45))].find(
    ({ turn }) => turn === 100,
  );
  const pumpkins = late.pumpkins.map((pumpkin) =>
    pumpkin === gunner(late) ? { ...pumpkin, player: { id: host.id, name: host.name } } : pumpkin,
  );
  await db
    .updateTable('matches')
    .set({ state: JSON.stringify({ ...late, pumpkins }), version: 100 })
    .where('kind', '=', 'smash')
    .where('channel_id', '=', table.channel.id)
    .execute();
  await table.command(host, 'smash');
  await eventually(() => table.text.includes('rot takes'));
  for (const [label, control] of [
    ['Aim', '◀ 1°'],
    ['Exact angle', 'Exact angle'],
    ['Fire', 'Fire'],
  ])
    await timed(`${label}, six players, turn 100`, () => table.press(host, control));
  await table.command(moderator, 'stop');
}

async function visitTournament(table: Table, timed: Timed, host: User) {
  await timed('/tournament', () => table.command(host, 'tournament'));
  await Promise.all(upTo(62).map((index) => table.send(person(`P${index}`), 'Join').answered));
  await timed('Join, as the 64th', () => table.press(person('Last'), 'Join'));
  await timed('Start, 64 entrants', () => table.waitFor('Start').then(() => table.press(host, 'Start')));
  await timed('My line-up', () => table.waitFor('My line-up').then(() => table.press(host, 'My line-up')));
  for (const label of ['Medusa', 'Shuffle', 'Ready'])
    await timed(`${label}, in the panel`, () => table.press(host, label, table.privateTo(host)));
  await timed('Back', () => table.press(moderator, 'Back'));
  await table.command(moderator, 'stop');
}

async function visitDaily(table: Table, timed: Timed, player: User) {
  const offered = (label: string) =>
    eventually(() => labelsOf(table.privateTo(player)).some((one) => one.includes(label)));
  for (const label of ['/daily', '/daily, again'])
    await timed(label, () => table.command(player, 'daily')).then(() => offered('Fire'));
  await timed('Aim, daily', () => table.press(player, '◀ 1°', table.privateTo(player)));
  for (const angle of solutionOf(puzzleFor(dayOf(Date.now())), 3)) {
    await offered('Fire');
    await timed('Fire, daily', () => table.fireAt(player, `${angle}`, table.privateTo(player)));
  }
  await timed('Share', () => offered('Share').then(() => table.press(player, 'Share', table.privateTo(player))));
}

async function visitBoards(table: Table, timed: Timed, [one, two]: User[]) {
  for (const game of ['duel', 'smash', 'tournament', 'daily'])
    await timed(`/leaderboard ${game}`, () => table.command(one, 'leaderboard', { game }));
  for (const game of ['series', 'daily']) {
    await table.command(one, 'leaderboard', { game });
    const deep = JSON.parse(JSON.stringify(table.last.components).replace(/:1"/, ':4990"'));
    await timed(`Page 4,991, ${game}`, () => table.press(one, 'Next', { ...table.last, components: deep }));
  }
  for (const name of ['manage remove', 'manage restore'])
    await timed(`/${name}`, () => table.command(moderator, name, { user: two }));
  await timed('/manage new-season', () => table.command(moderator, 'manage new-season'));
}
