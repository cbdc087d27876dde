import { startStandIn } from '../playground/cast.js';
import { servePlayground } from '../playground/server.js';
import { IN_MEMORY } from '../store/sqlite.js';
import { type Bot, startBot } from './bot.js';
import type { Environment } from './environment.js';
import { makeLog } from './log.js';
import { runUntilStopped } from './serve.js';
import { logLevel, playgroundPort } from './settings.js';

const GOING_LIVE = `To put the bot on Discord:
  1. Create an application at https://discord.com/developers/applications
  2. On its Bot page, press Reset Token and copy the token.
  3. Save it in a file named .env in this folder, as DISCORD_TOKEN=...
  4. Start again, and open the invite link that it prints.`;

export async function runPlayground(environment: Environment, whyNotTheBot?: string): Promise<void> {
  await runUntilStopped(startPlayground(environment, whyNotTheBot));
}

/** Of the real bot's settings it reads none, so it cannot touch the real token or data. */
async function startPlayground(environment: Environment, whyNotTheBot?: string): Promise<Bot> {
  const port = playgroundPort(environment);
  const log = await makeLog(logLevel(environment, 'warn'));
  const discord = await startStandIn();
  const settings = {
    token: discord.token,
    apiUrl: discord.apiUrl,
    sharding: undefined,
    store: { file: IN_MEMORY },
    health: undefined,
  };
  const bot = await startBot(settings, { log });
  const { url } = await servePlayground(discord, port);
  const moved = port !== 0 && !url.endsWith(`:${port}`) ? ` (port ${port} was busy)` : '';
  if (whyNotTheBot) console.log(`${whyNotTheBot}\nSo this is the playground, and not the bot on Discord.\n`);
  console.log(
    `Play at ${url}${moved}\nThis is the real bot with a stand-in for Discord. Nothing is kept when you stop it.\n\n${GOING_LIVE}`,
  );
  return bot;
}
