import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startStandIn } from '../../src/playground/cast.js';
import { servePlayground } from '../../src/playground/server.js';
import { envFor, MAIN, Program } from '../support/bot-process.js';

/** Serves the playground on a stand-in that refuses every custom emoji, to show what the built bot falls back to. */

const TOO_MANY_EMOJI = 30008;

const discord = await startStandIn();
discord.rest.faults = ({ route }) => (route === 'add-emoji' ? { fail: TOO_MANY_EMOJI } : undefined);
const folder = mkdtempSync(join(tmpdir(), 'fantasy-combat-'));
const bot = new Program([MAIN, 'bot'], folder, envFor(discord));
const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
await bot.says(/Ready as/);
console.log(`Play at ${(await servePlayground(discord, 0)).url}`);
await stopped;
await bot.kill();
rmSync(folder, { recursive: true, force: true });
process.exit(0);
