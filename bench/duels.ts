import { setTimeout as sleep } from 'node:timers/promises';
import { upTo } from '../test/support/cast.js';
import { median, percentile, printTable } from './figures.js';
import { atRate, type BotName, type Rig, withRig } from './rig.js';

const HOLD_SECONDS = 20;
const P99_LIMIT_MS = 500;
const RATES = { usual: [6, 8, 10, 12], floor: [200, 300, 400, 500], ours: [100, 200, 250, 300, 400] };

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

async function highestRate(name: BotName) {
  let held = 0;
  for (const rate of RATES[name]) {
    const p99 = await withRig(name, async (rig) => {
      await timesToFirstRound(rig, rate / 4, 3);
      return percentile(await timesToFirstRound(rig, rate, HOLD_SECONDS), 0.99);
    });
    console.error(`${name} at ${rate} a second: p99 ${p99.toFixed(0)} ms`);
    if (p99 >= P99_LIMIT_MS) break;
    held = rate;
  }
  return held;
}

/** Under steady load, once the first duels have ended and the compiler has settled. */
export function cpuPerDuel(name: BotName) {
  return withRig(name, async (rig) => {
    await atRate(100, HOLD_SECONDS, rig.duel);
    const before = await rig.probe();
    const { length } = await atRate(100, HOLD_SECONDS, rig.duel);
    return ((await rig.probe()).cpuMs - before.cpuMs) / length;
  });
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
  const measure = async (name: BotName) => ({
    ...(await atRest(name)),
    rate: await highestRate(name),
    cpuMs: name === 'usual' ? 0 : await cpuPerDuel(name),
  });
  const [usual, floor, ours] = [await measure('usual'), await measure('floor'), await measure('ours')];
  const row = (label: string, key: keyof typeof ours, target: string) => [
    label,
    usual[key],
    floor[key],
    ours[key],
    `${(ours[key] / usual[key]).toFixed(2)}x usual`,
    target,
  ];
  printTable(
    ['`/duel vampire medusa`', 'usual', 'floor', 'ours', 'Ratio', 'Target'],
    [
      row('Duels started a second', 'rate', '25x or more'),
      row('Median to the first round, ms', 'firstRoundMs', '0.55x or less'),
      row('Idle memory, MB', 'rssMb', '0.5x or less'),
      row('Start to ready, ms', 'readyMs', '0.5x or less'),
      [
        'CPU per duel at 100 a second, ms',
        'saturated',
        floor.cpuMs,
        ours.cpuMs,
        `${(ours.cpuMs / floor.cpuMs).toFixed(2)}x floor`,
        '2x or less',
      ],
    ],
  );
}
