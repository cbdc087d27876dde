import { describe, expect, test } from 'vitest';
import { BOT } from '../../src/playground/stand-in/wire.js';
import { openArena } from '../support/arena.js';
import { alice, bob, carol, labelsOf, person, roundsOf, textOf, upTo } from '../support/cast.js';

describe.for(['challenge', 'series'])('the /%s invitation', (command) => {
  test('looks the same to others whichever fighter was picked', async () => {
    const { table, seeds } = await openArena();
    const looks = [];
    for (const fighter of ['Medusa', 'Blue Men']) {
      seeds.push('stakes');
      await table.command(alice, command, { user: bob });
      expect(await table.choose(alice, 'secret', fighter), 'a pick leaves no private note').toBe('');
      const { content, embeds, components } = table.last;
      looks.push(JSON.stringify([content, embeds, components]).replace(/\d{10,}/g, ''));
    }
    expect(looks[0]).toContain('has picked');
    expect(looks[1]).toBe(looks[0]);
  });

  test('is declined only by its guest, and cancelled only by its host', async () => {
    const { table } = await openArena();
    await table.command(alice, command, { user: bob });
    expect(await table.press(alice, 'Decline')).toContain('Only the player who was challenged');
    expect(await table.press(bob, 'Cancel')).toContain('Only the host');
    await table.press(bob, 'Decline');
    expect([table.text, labelsOf(table.last)]).toEqual([expect.stringContaining('Bob declined'), []]);
    await table.command(alice, command);
    await table.press(alice, 'Cancel');
    expect(table.text).toContain('Alice cancelled');
  });

  test('cannot go to oneself or another bot', async () => {
    const { table } = await openArena();
    expect(await table.command(alice, command, { user: alice })).toContain('cannot challenge yourself');
    expect(await table.command(alice, command, { user: person('Other', { isBot: true }) })).toContain(
      'Other bots cannot play',
    );
    expect(table.messages).toEqual([]);
  });

  test('goes to the computer by name, or by the host’s button, or in a direct message', async () => {
    const arena = await openArena();
    await arena.table.command(alice, command, { user: BOT });
    await arena.table.choose(alice, 'secret', 'Medusa');
    const [open, direct] = [arena.table.elsewhere(), arena.table.elsewhere({ guildId: null })];
    await open.command(alice, command);
    await open.choose(alice, 'secret', 'Medusa');
    expect(await open.press(bob, 'Play the computer')).toContain('Only the host');
    await open.press(alice, 'Play the computer');
    await direct.command(alice, command);
    await direct.choose(alice, 'secret', 'Medusa');
    for (const table of [arena.table, open, direct])
      expect([roundsOf(table.messages), table.text]).toEqual([[1], expect.stringContaining('Computer')]);
  });

  test('holds neither the channel nor a person, and expires after five idle minutes', async () => {
    const { table, advance } = await openArena();
    await table.command(alice, command, { user: bob });
    await table.beginChallenge('Vampire', 'Medusa', [bob, carol], command);
    expect(roundsOf([table.last])).toEqual([1]);
    await advance(240_000);
    await table.choose(alice, 'secret', 'Medusa', table.messages[0]);
    await advance(299_000);
    expect(labelsOf(table.messages[0])).toContain('Cancel');
    await advance(1000);
    expect([textOf(table.messages[0]), labelsOf(table.messages[0])]).toEqual([expect.stringContaining('expired'), []]);
  });

  test('is not held up by a bystander’s /duel, nor holds one up', async () => {
    const { table, phases } = await openArena();
    await table.command(alice, command, { user: bob });
    await table.choose(alice, 'secret', 'Harry Potter');
    await table.command(carol, 'duel', { fighters: 'harry harry' });
    await table.choose(bob, 'secret', 'Harry Potter', table.messages[0]);
    await table.command(carol, 'stop');
    expect(await table.command(carol, 'duel', { fighters: 'harry harry' })).toBe('');
    expect(phases()).toEqual(['fighting', 'finished', 'fighting']);
  });

  test('past five games in play keeps both picks, leaks neither, and starts with a ping when there is room', async () => {
    const { table, phases, advance } = await openArena();
    const hosts = upTo(5).map((pair) => person(`H${pair}`));
    for (const host of hosts) await table.beginChallenge('Medusa', 'Medusa', [host, person('Guest')], 'series');
    await table.beginChallenge('Baba Yaga', 'Vampire', [alice, bob], command);
    await advance(20_000);
    expect([phases().at(-1), table.text]).toEqual(['waiting', expect.stringContaining('as soon as there is room')]);
    expect(table.text).not.toMatch(/Baba|Vampire/);
    await table.forfeit(hosts[0]);
    await advance(3000);
    expect(table.text).toMatch(/Baba Yaga.* vs .*Vampire/);
    await advance(40_000);
    expect(table.messages.filter(({ content }) => content.includes('is on')).map(({ pinged }) => pinged)).toEqual([
      [alice.id, bob.id],
    ]);
  });

  test('that two people take together seats one and tells the other', async () => {
    const { table } = await openArena();
    await table.command(alice, command);
    await table.choose(alice, 'secret', 'Vampire');
    const takers = [bob, carol].map((user) => table.send(user, 'secret', 'Barbarian'));
    expect([await table.told(takers[0]), await table.told(takers[1])]).toEqual([
      '',
      expect.stringContaining('already has its two players'),
    ]);
    expect(table.text).not.toContain('Carol');
  });

  test('replaces its sender’s older one, and pings the same person once in ten minutes', async () => {
    const { table, advance } = await openArena();
    const other = table.elsewhere();
    await other.command(alice, 'challenge', { user: bob });
    await table.command(carol, command, { user: bob });
    await table.command(alice, command, { user: bob });
    expect([other.text, labelsOf(table.messages[0])]).toEqual([
      expect.stringContaining('cancelled'),
      expect.arrayContaining(['Cancel']),
    ]);
    await advance(600_000);
    await table.command(alice, command, { user: bob });
    expect([other.last, ...table.messages].map(({ pinged }) => pinged)).toEqual([[bob.id], [bob.id], [], [bob.id]]);
  });
});

test('after a challenge, Play again is new secret picks for the same two, with their score', async () => {
  const { table } = await openArena();
  await table.beginChallenge('Blue Men', 'Barbarian');
  await table.waitFor('Play again');
  expect(table.text).toMatch(/Blue Men win for Alice.*Alice \*\*1 – 0\*\* Bob/s);
  for (const label of ['Play again', 'Play a series', 'Change fighters', 'Exit'])
    expect(await table.press(carol, label)).toContain('for the players');
  await table.press(bob, 'Play again');
  expect(table.text).toContain('Bob **0 – 1** Alice');
  expect(await table.choose(carol, 'secret')).toContain('already has its two players');
  await table.choose(alice, 'secret', 'Blue Men');
  await table.choose(bob, 'secret', 'Barbarian');
  await table.waitFor('Play again');
  expect(table.text).toContain('Bob **0 – 2** Alice');
  await table.press(alice, 'Play a series');
  expect(table.text).toMatch(/Series.*Alice.*Bob/s);
  expect(table.messages.slice(0, -1).map(labelsOf)).toEqual(Array(2).fill(['Log', 'Exit']));
});
