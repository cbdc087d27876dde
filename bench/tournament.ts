import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../test/support/bot-process.js';
import { person, upTo } from '../test/support/cast.js';
import type { Table } from '../test/support/table.js';
import { percentile, printTable, waits } from './figures.js';
import type { Rig } from './rig.js';
import { atRate, withRig } from './rig.js';

const SECONDS_OVER_A_LINE_UP = 15;
const CROWD = 64;

const peopleOf = (count: number) => upTo(count).map((index) => person(`P${index}`));

async function minutesToChampion(table: Table, play: () => Promise<unknown> = async () => {}) {
  const from = performance.now();
  await Promise.all([play(), eventually(() => table.offers('Play again'), 900_000)]);
  return (performance.now() - from) / 60_000;
}

async function twelveWhoPlan(rig: Rig) {
  const [table, people] = [rig.newTable(), peopleOf(12)];
  await table.beginTournament(people);
  return minutesToChampion(table, async () => {
    for (const round of ['Round of 16', 'Quarter-finals', 'Semi-finals', 'Final']) {
      await eventually(() => table.text.includes(`🏆 ${round}`) && table.text.includes(' ready.'), 120_000);
      const planned = people.map(async (user) => {
        if (!(await table.press(user, 'My line-up')).includes('you against')) return;
        await sleep(SECONDS_OVER_A_LINE_UP * 1000);
        for (const label of ['Shuffle', 'Ready']) await table.press(user, label, table.privateTo(user));
      });
      await Promise.all(planned);
    }
  });
}

async function crowdThatOnlyJoins(rig: Rig) {
  const [table, people] = [rig.newTable(), peopleOf(CROWD)];
  async function p99Of(label: string) {
    const { last } = table;
    const presses = await atRate(CROWD / 2, 2, (index) => table.send(people[index], label, undefined, last));
    await Promise.all(presses.map(({ answered }) => answered));
    return percentile(waits(presses), 0.99);
  }
  await table.command(people[0], 'tournament');
  const edits: number[] = [];
  rig.discord.messages.on('change', ({ channel }) => channel === table.channel && edits.push(performance.now()));
  const joinMs = await p99Of('Join');
  await eventually(() => table.text.includes(`${CROWD} of up to`));
  const gapMs = Math.min(...edits.slice(1).map((at, index) => at - edits[index]));
  await table.press(people[0], 'Start');
  const minutes = minutesToChampion(table);
  await table.waitFor('My line-up');
  return { joinMs, gapMs, panelMs: await p99Of('My line-up'), minutes: await minutes };
}

export async function tournament() {
  await withRig('ours', async (rig) => {
    rig.discord.rest.hasRateLimits = true;
    const [twelve, crowd] = await Promise.all([twelveWhoPlan(rig), crowdThatOnlyJoins(rig)]);
    printTable(
      ['Tournament, with rate limits on', 'Measured', 'Target'],
      [
        [`12 people who take ${SECONDS_OVER_A_LINE_UP} s over each line-up, minutes`, twelve, 'under 3'],
        ['64 who press nothing, minutes', crowd.minutes, 'under 8'],
        ['64 on Join in 2 s, p99 to the answer, ms', crowd.joinMs, 'under 250'],
        ['64 on My line-up in 2 s, p99, ms', crowd.panelMs, 'under 250'],
        ['Least time between edits meanwhile, ms', crowd.gapMs, '1000 or more'],
      ],
    );
  });
}
