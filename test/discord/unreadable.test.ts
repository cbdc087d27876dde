import { expect, test } from 'vitest';
import { openArena } from '../support/arena.js';
import { alice, bob, carol, moderator, person } from '../support/cast.js';

const HARMS = ['state = \'{"phase":\'', "state = 'null'", 'state = \'{"bouts":1}\'', "messages = ''", "kind = 'chess'"];
const USES = ['restart', 'start', 'stop', 'forget', 'click'];

test.for(HARMS.map((harm, index) => [harm, USES[index]]))(
  'a game with %s, first met by a %s, is set aside, is named once, and harms nothing else',
  async ([harm, firstUse]) => {
    const { table, sqlite, errors, rows, restart, advance } = await openArena();
    await table.beginSeries();
    await advance(200);
    const [{ id }, board] = [rows('matches')[0], table.last];
    sqlite.exec(`update matches set ${harm}`);
    const uses = {
      restart: () => restart(),
      start: () => table.beginSeries([carol, person('Dan')]),
      stop: async () => expect(await table.command(moderator, 'stop')).toMatch(/No game is running|You ended/),
      forget: async () => {
        await table.command(bob, 'forget');
        expect(await table.press(bob, 'Confirm', table.privateTo(bob))).toContain('Done');
      },
      click: async () => expect(await table.press(alice, 'Log', board)).toContain('damaged'),
    };
    for (const use of [firstUse, ...USES.filter((other) => other !== firstUse)]) await uses[use]();
    await advance(130_000);
    expect(errors.splice(0)).toEqual([expect.stringMatching(new RegExp(`${id}.*cannot be read`))]);
    expect(JSON.stringify(rows('matches'))).not.toContain(bob.id);
  },
);
