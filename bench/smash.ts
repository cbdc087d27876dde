import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../test/support/bot-process.js';
import { person, upTo } from '../test/support/cast.js';
import { percentile, printTable } from './figures.js';
import type { Rig } from './rig.js';
import { BUILDS, highestHeld, withRig } from './rig.js';

const SHOT_EVERY_MS = 5000;
const SECONDS = 40;
const PICTURE_LIMIT_MS = 1000;
const CLICKS = ['◀ 1°', '1° ▶', '◀ 1°', 'Fire'];

/**
 * Six people a game take three nudges and a shot every five seconds, and begin another game when one ends.
 * Returns, for each click, the time until its game next showed a picture.
 */
export async function playSmash(rig: Rig, count: number, seconds: number) {
  const games = upTo(count).map(() => ({ table: rig.newTable(), players: upTo(6).map((seat) => person(`P${seat}`)) }));
  await Promise.all(games.map(({ table, players }, game) => sleep(game * 100).then(() => table.beginSmash(players))));
  const pictureMs: number[] = [];
  const clickedAt = new Map(games.map(({ table }) => [table.channel.id, [] as number[]]));
  rig.discord.messages.on('change', ({ channel, attachments, isPrivate }) => {
    for (const at of (!isPrivate && clickedAt.get(channel.id)?.splice(0)) || [])
      pictureMs.push(attachments.length > 0 ? performance.now() - at : Number.POSITIVE_INFINITY);
  });

  const from = performance.now();
  const played = games.map(async ({ table, players }, game) => {
    for (let due = (game * SHOT_EVERY_MS) / count; due < seconds * 1000; due += SHOT_EVERY_MS) {
      await sleep(Math.max(0, from + due - performance.now()));
      await eventually(() => table.offers('Fire') || table.offers('Play again'));
      if (table.offers('Play again')) await table.beginSmash(players);
      for (const label of CLICKS) {
        if (!table.offers(label)) break;
        clickedAt.get(table.channel.id).push(performance.now());
        await table.press(table.gunner(players), label).then(() => sleep(200));
      }
    }
  });
  await Promise.all(played);
  await sleep(PICTURE_LIMIT_MS);
  return [...pictureMs, ...[...clickedAt.values()].flat().map(() => Number.POSITIVE_INFINITY)];
}

export async function smash() {
  const held = [];
  for (const name of BUILDS) {
    const holds = (count: number) =>
      withRig(name, async (rig) => {
        const p99 = percentile(await playSmash(rig, count, SECONDS), 0.99);
        console.error(`${name} with ${count} games: p99 ${p99.toFixed(0)} ms`);
        return p99 < PICTURE_LIMIT_MS;
      });
    held.push(
      await highestHeld(
        upTo(31).map((step) => 10 * step + 20),
        holds,
      ),
    );
  }
  printTable(
    ['Pumpkin Smash', ...BUILDS, 'Target'],
    [['Six-player games with 99% of pictures under 1 s', ...held, '1.5x 1.0.0']],
  );
}
