import { setTimeout as sleep } from 'node:timers/promises';
import { printTable } from './figures.js';
import type { Rig } from './rig.js';
import { atRate, withRig } from './rig.js';
import { playSmash } from './smash.js';

const LOADS: [label: string, target: number, play: (rig: Rig) => Promise<unknown>][] = [
  ['160 duels a second, for 2 minutes', 230, (rig) => atRate(160, 120, rig.duel)],
  [
    '20 six-player Smash games and 20 duels a second, for 10 minutes',
    240,
    (rig) => Promise.all([playSmash(rig, 20, 600), atRate(20, 600, rig.duel)]),
  ],
];

export async function memory() {
  const rows = [];
  for (const [label, target, play] of LOADS)
    rows.push([
      label,
      await withRig('ours', async (rig) => {
        await play(rig);
        // The last fights are still being shown.
        await sleep(30_000);
        return (await rig.probe()).peakMb;
      }),
      target,
    ]);
  printTable(['Peak memory, MB', 'Measured', 'Target'], rows);
}
