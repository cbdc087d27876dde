import { eventually } from '../test/support/bot-process.js';
import { person, textOf } from '../test/support/cast.js';
import { percentile, printTable, waits } from './figures.js';
import { atRate, type Rig, withRig } from './rig.js';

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
