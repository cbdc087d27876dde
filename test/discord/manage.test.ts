import { expect, test } from 'vitest';
import { BOT } from '../../src/playground/stand-in/wire.js';
import { KEYS } from '../../src/store/schema.js';
import { openArena } from '../support/arena.js';
import { alice, bob, carol, moderator, person, upTo } from '../support/cast.js';

async function openWithResult() {
  const arena = await openArena();
  await arena.table.command(moderator, 'settings', { pace: 'instant' });
  await arena.table.beginChallenge('Medusa', 'Medusa');
  const board = async (user = carol) =>
    arena.table.command(user, 'leaderboard', { game: 'duel' }).then(() => arena.table.text);
  const [winner, loser] = (await board()).match(/Alice|Bob/g)?.map((name) => (name === 'Alice' ? alice : bob)) ?? [];
  return { ...arena, board, winner, loser };
}

test('only a manager may, and bad input gets a private reason', async () => {
  const { table } = await openArena();
  expect(await table.command(alice, 'manage remove', { user: bob })).toContain('Manage Server');
  expect(await table.command(moderator, 'manage remove', { user: BOT })).toContain('Name a person');
  expect(await table.command(moderator, 'manage restore', { user: bob })).toContain('nothing has changed');
  expect(await table.command(moderator, 'manage new-season')).toContain('Nobody is on a board');
  await table.command(moderator, 'manage remove', { user: bob });
  expect([await table.command(moderator, 'manage remove', { user: bob }), table.messages]).toEqual([
    expect.stringContaining('already off'),
    [],
  ]);
});

test('someone who is removed is off this server’s boards, and comes back with all that they had', async () => {
  const { table, board, winner, loser } = await openWithResult();
  const before = await board();
  await table.command(moderator, 'manage remove', { user: winner });
  expect(await board()).toMatch(new RegExp(`^(?!.*${winner.name}).*🥇 \\*\\*${loser.name}`, 's'));
  expect(await board(winner)).toContain('off this server’s boards');
  await table.command(moderator, 'manage restore', { user: winner });
  expect(await board()).toBe(before);
});

test('/forget does not undo a removal, which keeps no id', async () => {
  const { table, board, winner, rows } = await openWithResult();
  await table.command(moderator, 'manage remove', { user: winner });
  await table.command(winner, 'forget');
  await table.press(winner, 'Confirm', table.privateTo(winner));
  expect(JSON.stringify(Object.keys(KEYS).map(rows))).not.toContain(winner.id);
  await table.beginChallenge('Medusa', 'Medusa', [winner, person('Dan')]);
  expect([(await board()).includes('Dan'), table.text.includes(winner.name)]).toEqual([true, false]);
});

test('a new season, once confirmed, empties the boards, shows the old podium, and keeps lifetime totals', async () => {
  const { table, board, winner, loser } = await openWithResult();
  await table.command(moderator, 'manage new-season');
  const question = table.privateTo(moderator);
  expect(await board()).toMatch(/Season 1\n🥇/);
  expect(await table.press(moderator, 'Confirm', question)).toContain('Season 2 has begun');
  expect(await table.press(moderator, 'Confirm', question)).toContain('already ended');
  expect(await board()).toMatch(
    new RegExp(`Season 2\\nNobody.*Past champions.*Season 1: 🥇 ${winner.name} 🥈 ${loser.name}`, 's'),
  );
  await table.beginChallenge('Blue Men', 'Barbarian', [winner, carol]);
  expect(await board()).toMatch(/luck \*\*\+0\.00\*\* · 1 won, 0 lost/);
  await table.command(winner, 'stats');
  expect(table.text).toMatch(/luck \*\*\+0\.00\*\* · 2 won, 0 lost\nStreak: 2 wins/);
  await table.command(moderator, 'manage remove', { user: winner });
  expect(await board()).toMatch(new RegExp(`Season 1: 🥈 ${loser.name}`));
});

test('a podium keeps everyone who shared a place on it', async () => {
  const { table, board } = await openWithResult();
  for (const pair of upTo(3))
    await table.beginChallenge('Medusa', 'Medusa', [person(`Host${pair}`), person(`Guest${pair}`)]);
  await table.command(moderator, 'manage new-season');
  await table.press(moderator, 'Confirm', table.privateTo(moderator));
  expect(await board()).toMatch(/Season 1:( 🥇 \w+){4}$/m);
});
