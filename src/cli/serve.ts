import { setTimeout as sleep } from 'node:timers/promises';
import { type Bot, startBot } from './bot.js';
import { type SettingsSource, unknownNamesIn } from './environment.js';
import { tuneHeap } from './heap.js';
import { makeLog } from './log.js';
import { botSettings, logLevel } from './settings.js';

/** A database that does not answer must not keep the process alive. */
const STOP_MS = 4000;

export async function runBot(source: SettingsSource): Promise<void> {
  const settings = botSettings(source);
  const log = await makeLog(logLevel(source.environment, 'info'));
  const unknownNames = unknownNamesIn(source);
  if (unknownNames) log.warn(unknownNames);
  await runUntilStopped(startBot(settings, { log }));
}

export async function runUntilStopped(starting: Promise<Bot>): Promise<never> {
  // Listening begins before the bot says that it is ready, so that no signal after that finds it without a handler.
  const signalled = new Promise<undefined>((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => resolve(undefined));
  });
  const bot = await Promise.race([signalled, starting]);
  if (!bot) process.exit(0);
  tuneHeap(bot);
  const lost = await Promise.race([signalled, bot.lost]);
  await Promise.race([bot.stop(), sleep(STOP_MS)]);
  if (lost) throw lost;
  process.exit(0);
}
