import { setTimeout as sleep } from 'node:timers/promises';
import { upTo } from '../test/support/cast.js';
import { median, percentile, printTable } from './figures.js';
import type { BotName, Rig } from './rig.js';
import { atRate, BUILDS, highestHeld, withRig } from './rig.js';

const HOLD_SECONDS = 20;
const P99_LIMIT_MS = 500;

const steps = (step: number, count: number) => upTo(count).map((index) => index * step);

/** A duel that is refused, or never shown, takes for ever. */
async function timesToFirstRound(rig: Rig, perSecond: number, seconds: number) {
  const shownAt = new Map<string, number>();
  rig.discord.messages.on(
    'change',
    ({ channel, embeds }) =>
      embeds.length > 0 && !shownAt.has(channel.id) && shownAt.set(channel.id, performance.now()),
  );
  const sent = await atRate(perSecond, seconds, () => ({ at: performance.now(), channelId: rig.duel().channel.id }));
  await sleep(P99_LIMIT_MS);
  return sent.map(({ at, channelId }) => (shownAt.get(channelId) ?? Number.POSITIVE_INFINITY) - at);
}

/** Each try is a new process, loaded from the moment that it is ready. */
function highestRate(name: BotName) {
  return highestHeld(name === 'usual' ? steps(2, 7) : steps(20, 40), (rate) =>
    withRig(name, async (rig) => {
      const p99 = percentile(await timesToFirstRound(rig, rate, HOLD_SECONDS), 0.99);
      console.error(`${name} at ${rate} a second: p99 ${p99.toFixed(0)} ms`);
      return p99 < P99_LIMIT_MS;
    }),
  );
}

function atRest(name: BotName) {
  return withRig(name, async (rig) => {
    const starts = [];
    for (const _ of upTo(5)) starts.push(await rig.restart());
    await sleep(5000);
    const { rssMb } = await rig.probe();
    return { readyMs: median(starts), rssMb, firstRoundMs: median(await timesToFirstRound(rig, 4, 5)) };
  });
}

export async function duels() {
  const names: BotName[] = ['usual', 'floor', ...BUILDS];
  const columns = [];
  for (const name of names) columns.push({ ...(await atRest(name)), rate: await highestRate(name) });
  const row = (label: string, key: string, target: string) => {
    const ratioTo = (name: BotName) =>
      names.includes(name) ? [`${(columns.at(-1)[key] / columns[names.indexOf(name)][key]).toFixed(2)}x ${name}`] : [];
    return [
      label,
      ...columns.map((column) => column[key]),
      [...ratioTo('usual'), ...ratioTo('baseline')].join(', '),
      target,
    ];
  };
  printTable(
    ['`/duel vampire medusa`', ...names, 'Ratio', 'Target'],
    [
      row('Duels started a second, from cold', 'rate', '40x usual, 2x 1.0.0'),
      row('Median to the first round, ms', 'firstRoundMs', '0.55x usual'),
      row('Idle memory, MB', 'rssMb', '0.5x usual'),
      row('Start to ready, ms', 'readyMs', '0.5x usual'),
    ],
  );
}

/** What gives way as the load rises. */
export async function cards() {
  const rows = [];
  for (const rate of [50, 100, 160, 320]) {
    const row = await withRig('ours', async (rig) => {
      let calls = 0;
      rig.discord.rest.on('call', () => calls++);
      const before = await rig.probe();
      const { length } = await atRate(rate, 2 * HOLD_SECONDS, rig.duel);
      await rig.quiet(7000);
      const withCard = rig.discord.messages.all().filter(({ attachments }) => attachments.length > 0).length;
      return [rate, (100 * withCard) / length, calls / length, ((await rig.probe()).cpuMs - before.cpuMs) / length];
    });
    rows.push(row);
  }
  printTable(['Duels a second', 'With their card, % (target: 99 at 50)', 'Calls a duel', 'CPU a duel, ms'], rows);
}
