import { BOT } from '../../src/playground/stand-in/wire.js';
import type { User } from '../../src/playground/stand-in/world.js';
import type { Arena } from './arena.js';
import { moderator, usable } from './cast.js';

/** Visits every screen of every game. It finds controls by their ids, so it works in any language. */
export async function tour({ table, discord, advance, until, settle }: Arena, [one, two, outsider]: User[]) {
  const controlIn = (message = table.last, id = '') =>
    message && usable(message).find(({ custom_id }) => custom_id.includes(id));
  const offered = (id: string) => until(() => controlIn(table.last, id));
  async function use(user: User, id: string, { value = undefined as string | undefined, message = table.last } = {}) {
    const control = controlIn(message, id);
    if (!control) throw new Error(`No ${id} in ${JSON.stringify(message.components)}`);
    const press = discord.press(user, message, control.custom_id, value ?? control.options?.[0].value);
    await settle();
    return press;
  }
  const privately = (user: User, id: string) => use(user, id, { message: table.privateTo(user) });
  const manager = { ...outsider, permissions: moderator.permissions };

  for (const name of ['help', 'stats', 'leaderboard', 'stop', 'odds', 'settings', 'play'])
    await table.command(one, name);
  await privately(one, 'play:choose');
  for (const fighters of ['blue', 'blue medusa', '???', 'щщщ', '@', 'v v v v v', 'я'.repeat(200)])
    await table.command(one, 'odds', { fighters });
  for (const fighters of ['', 'b'])
    await table.told(discord.command(one, table.channel, 'duel', { fighters }, 'fighters'));
  await advance(10_000);

  for (const fighters of ['vampire medusa', 'harry baba', 'blue blue', 'barbarian medusa']) {
    await table.command(one, 'duel', { fighters });
    await table.command(two, 'duel', { fighters });
    await use(outsider, 'duel:skip');
    await offered('duel:again');
    await use(one, 'duel:log');
  }

  for (const user of [one, BOT, two]) await table.command(one, 'challenge', { user });
  await use(outsider, ':pick');
  await use(two, ':decline');
  await table.command(one, 'challenge');
  for (const user of [one, two]) await use(user, ':pick');
  await offered('duel:series');
  await use(one, 'duel:series');
  for (const user of [one, two]) await use(user, ':pick');
  await offered('series:field');
  await use(two, 'series:field');
  await table.command(one, 'series', { user: outsider });
  await until(() => controlIn(table.last, 'series:again'), 300_000);
  await use(one, 'series:log');

  await table.command(one, 'smash');
  await use(one, 'smash:enter');
  await table.command(outsider, 'smash');
  for (const user of [one, two]) await use(user, 'smash:join');
  for (const id of ['smash:help', 'smash:computer', 'smash:start']) await use(one, id);
  for (const angle of ['90', '45', '135', '80', 'вверх']) {
    await offered('smash:fire');
    for (const user of [one, two]) {
      if (!controlIn(table.last, 'smash:ask')) continue;
      const [message, asked] = [table.last, await use(user, 'smash:ask')];
      if (asked.answer?.modal) await table.told(discord.submit(user, message, asked.answer.modal, [angle]));
    }
  }
  await table.command(one, 'challenge');
  await table.command(one, 'stop');
  await table.command(manager, 'stop');
  await until(() => controlIn(table.messages.at(-2), 'smash:again'), 300_000);
  await use(one, 'smash:storm', { message: table.messages.at(-2) });
  await use(two, 'smash:join');
  for (const id of ['smash:level', 'smash:start']) await use(one, id);
  for (let round = 0; round < 3; round++) {
    await offered('smash:fire');
    for (const id of ['smash:aim', 'smash:fire', 'smash:aim']) await use(one, id);
    await use(two, 'smash:fire');
    await until(() => !controlIn(table.last, 'smash:fire'));
  }
  await until(() => controlIn(table.last, 'smash:again'), 300_000);
  await use(one, 'smash:again');

  await table.command(one, 'tournament');
  for (const user of [two, outsider]) await use(user, 'tournament:join');
  await use(one, 'tournament:computers');
  await offered('tournament:start');
  await use(one, 'tournament:start');
  await offered('tournament:line-up');
  for (const user of [one, two, outsider]) {
    await use(user, 'tournament:back');
    await use(user, 'tournament:line-up');
    for (const id of ['tournament:place', 'tournament:shuffle', 'tournament:ready'])
      if (controlIn(table.privateTo(user), id)) await privately(user, id);
  }
  await until(() => controlIn(table.last, 'tournament:again'), 300_000);
  await use(one, 'tournament:log');

  await table.command(one, 'daily');
  const puzzle = table.privateTo(one).id;
  const inPuzzle = (id: string) => controlIn(discord.messages.find(puzzle), id);
  for (const id of ['daily:aim', 'daily:ask', 'daily:help'])
    await use(one, id, { message: discord.messages.find(puzzle) });
  while (!inPuzzle('daily:share')) {
    await use(one, 'daily:fire', { message: discord.messages.find(puzzle) });
    await until(() => inPuzzle('daily:fire') ?? inPuzzle('daily:share'));
  }
  for (let times = 0; times < 2; times++) await use(one, 'daily:share', { message: discord.messages.find(puzzle) });
  await use(two, 'daily:play');
  await table.command(one, 'stats');

  await table.command(manager, 'settings', { pace: 'slow' });
  await table.command(one, 'stats', { user: two });
  for (const game of ['duel', 'series', 'smash', 'tournament', 'daily'])
    await table.command(one, 'leaderboard', { game });
  await table.command(one, 'manage remove', { user: two });
  for (const name of ['manage remove', 'manage restore', 'manage restore'])
    await table.command(manager, name, { user: two });
  for (const id of ['manage:cancel', 'manage:end-season']) {
    await table.command(manager, 'manage new-season');
    await privately(manager, id);
  }
  await table.command(one, 'leaderboard', { game: 'series' });
  await table.command(two, 'forget');
  await privately(two, 'forget:confirm');
  await advance(310_000);
}
