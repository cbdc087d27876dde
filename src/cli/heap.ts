import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { Bot } from './bot.js';

/** More games than a small host has the memory for. Past them, or with two threads drawing, CPU is the scarcer. */
const MANY_GAMES = 2500;
const CHECK_MS = 500;

const FLAGS = {
  few: ['--optimize-for-size', '--heap-growing-percent=20'],
  many: ['--no-optimize-for-size', '--heap-growing-percent=50'],
};

/**
 * With memory to spare, V8 lets garbage reach four times the live data. These flags make it collect sooner, and unlike
 * a cap they cannot end in a crash. Set before the bot is ready, they would slow its start, by voiding compiled code.
 */
export function tuneHeap(bot: Bot): void {
  let current: readonly string[] = [];
  const tune = (): void => {
    const wanted = bot.gamesRunning() > MANY_GAMES || bot.isDrawingFlatOut() ? FLAGS.many : FLAGS.few;
    if (wanted !== current) for (const flag of wanted) setFlagsFromString(flag);
    current = wanted;
  };
  tune();
  collectGarbageNow();
  setInterval(tune, CHECK_MS).unref();
}

/** Starting leaves 30 MB that V8 would give back only at its next full collection. */
function collectGarbageNow(): void {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc()');
}
