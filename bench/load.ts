import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../test/support/bot-process.js';
import { person, textOf, upTo } from '../test/support/cast.js';
import { median, percentile, printTable } from './figures.js';
import { atRate, type Rig, withRig } from './rig.js';

const SHOT_EVERY_MS = 5000;
const SHOTS = 8;

const waits = (interactions: { answer?: { afterMs: number } }[]) =>
  interactions.map(({ answer }) => answer?.afterMs ?? Number.POSITIVE_INFINITY);

export async function smash() {
  await withRig('ours', async (rig) => {
    const games = upTo(50).map(() => ({ table: rig.newTable(), players: upTo(6).map((seat) => person(`P${seat}`)) }));
    await Promise.all(games.map(({ table, players }, game) => sleep(game * 100).then(() => table.beginSmash(players))));
    await rig.probe('watch');
    const [from, before] = [Date.now(), await rig.probe()];
    let textOnly = 0;
    rig.discord.messages.on(
      'change',
      ({ attachments, isPrivate }) => !isPrivate && attachments.length === 0 && textOnly++,
    );
    const played = games.map(async ({ table, players }, game) => {
      for (const shot of upTo(SHOTS)) {
        await sleep(Math.max(0, from + (shot - 1) * SHOT_EVERY_MS + game * 100 - Date.now()));
        await table.waitFor('Fire');
        for (const label of ['◀ 1°', '4° ▶', '◀ 1°', 'Fire'])
          await table.press(table.gunner(players), label).then(() => sleep(200));
      }
    });
    await Promise.all(played);
    const after = await rig.probe();
    const clicks = waits(rig.discord.interactions.all().filter(({ createdAt }) => createdAt >= from));
    printTable(
      ['50 six-player games, three nudges and a shot every 5 s each', 'Measured', 'Target'],
      [
        ['Acknowledgement, median, ms', median(clicks), ''],
        ['Acknowledgement, p99, ms', percentile(clicks, 0.99), 250],
        ['Longest wait of the event loop, ms', after.heldMs, ''],
        ['Edits that went without their picture', textOnly, ''],
        ['Cores in use', (after.cpuMs - before.cpuMs) / (Date.now() - from), ''],
        ['Memory, MB', after.rssMb, ''],
      ],
    );
  });
}

export async function memory() {
  await withRig('ours', async (rig) => {
    const readings = [];
    for (const _ of upTo(5)) {
      await atRate(160, 62.5, rig.duel);
      readings.push((await rig.probe()).rssMb);
    }
    printTable(
      ['Duels played, at 160 a second', ...upTo(5).map((step) => `${step}0,000`)],
      [['Memory, MB', ...readings]],
    );
  });
}

export async function restart() {
  await withRig('ours', async (rig) => {
    await atRate(250, 40, (index) =>
      rig.discord.command(person('Host'), rig.newTable().channel, ['challenge', 'series', 'smash'][index % 3]),
    );
    await rig.quiet();
    const stale = new Set(rig.discord.messages.all().flatMap(({ id, isPrivate }) => (isPrivate ? [] : id)));
    const { size } = stale;
    rig.discord.messages.on('change', ({ id }) => stale.delete(id));
    const readyMs = await rig.restart();
    const from = performance.now();
    const meanwhile = await atRate(50, 5, rig.duel);
    await eventually(() => stale.size === 0, 120_000);
    printTable(
      [`Restart with ${size} open games`, 'ms'],
      [
        ['Start to ready', readyMs],
        ['Until every game is shown again', readyMs + performance.now() - from],
        ['A new duel meanwhile, p99', percentile(waits(meanwhile), 0.99)],
      ],
    );
  });
}

export async function overload() {
  await withRig('ours', async (rig: Rig) => {
    const sent = await atRate(1000, 10, rig.duel);
    await rig.quiet();
    const refused = sent.filter(({ answer }) => textOf(answer?.message).includes('The arena is full'));
    const begun = sent.filter(({ answer }) => answer?.message && !answer.message.isPrivate);
    const finished = new Set(
      rig.discord.messages
        .all()
        .flatMap((message) => (textOf(message).includes('Repeat it:') ? message.channel.id : [])),
    );
    printTable(
      ['1,000 duels a second for 10 s', 'Measured'],
      [
        ['Begun', begun.length],
        ['Finished on screen', finished.size],
        ['Refused politely', refused.length],
        ['Not answered', sent.filter(({ answer }) => !answer).length],
        ['Refusal, p99, ms', percentile(waits(refused), 0.99) ?? 'none'],
      ],
    );
  });
}
