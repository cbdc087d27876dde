import { setImmediate as nextEventLoopTurn } from 'node:timers/promises';
import { solveInSlices } from '../../src/games/combat/odds.js';

const SLICE_MS = 10;

let solving: Promise<void> | undefined;

/** Solves every pairing once, a few milliseconds at a time, so that nobody's answer waits for the whole table. */
export function solveOdds(): Promise<void> {
  solving ??= solveInBackground();
  return solving;
}

async function solveInBackground(): Promise<void> {
  let yieldAt = 0;
  for (const _slice of solveInSlices()) {
    if (performance.now() < yieldAt) continue;
    await nextEventLoopTurn();
    yieldAt = performance.now() + SLICE_MS;
  }
}
