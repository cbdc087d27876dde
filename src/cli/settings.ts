import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Connection } from '../discord/client.js';
import type { Environment } from './environment.js';
import { Mistake } from './mistake.js';

export type StoreAddress = { readonly file: string } | { readonly url: string };

export interface BotSettings extends Connection {
  readonly token: string;
  readonly store: StoreAddress;
  readonly healthPort: number | undefined;
}

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];
const PLAYGROUND_PORT = 3000;
const MAX_PORT = 65_535;
const MAX_SHARDS = 10_000;

export const TOKEN_HINT =
  'Copy it from the Bot page of your application at https://discord.com/developers/applications.';

export function botSettings(environment: Environment): BotSettings {
  return {
    token: tokenIn(environment),
    apiUrl: address(environment, 'DISCORD_API_URL', ['http:', 'https:'])?.replace(/(\/v10)?\/*$/, ''),
    sharding: shardingIn(environment),
    store: postgresIn(environment) ?? sqliteIn(environment),
    healthPort: wholeNumber('HEALTH_PORT', environment.HEALTH_PORT, 1, MAX_PORT),
  };
}

export function sqliteIn({ DATA_DIR = 'data' }: Environment): { file: string } {
  // No shell has expanded a `~` that comes from .env.
  return { file: join(DATA_DIR.replace(/^~(?=$|[\\/])/, homedir), 'fantasy-combat.sqlite') };
}

export function postgresIn(environment: Environment): { url: string } | undefined {
  const url = address(environment, 'DATABASE_URL', ['postgres:', 'postgresql:']);
  return url === undefined ? undefined : { url };
}

export function playgroundPort({ PORT }: Environment): number {
  return wholeNumber('PORT', PORT, 0, MAX_PORT) ?? PLAYGROUND_PORT;
}

export function logLevel({ LOG_LEVEL }: Environment, usual: string): string {
  const level = LOG_LEVEL?.toLowerCase() ?? usual;
  if (LOG_LEVELS.includes(level)) return level;
  throw new Mistake(`LOG_LEVEL must be one of ${LOG_LEVELS.join(', ')}, not ${JSON.stringify(LOG_LEVEL)}.`);
}

export function wholeNumber(name: string, text: string | undefined, least: number, most: number): number | undefined {
  if (text === undefined) return undefined;
  const value = Number(text);
  if (/^\s*\d+\s*$/.test(text) && value >= least && value <= most) return value;
  throw new Mistake(`${name} must be a whole number from ${least} to ${most}, not ${JSON.stringify(text)}.`);
}

/** No message here repeats the value, in case it is a real token after all. */
function tokenIn({ DISCORD_TOKEN }: Environment): string {
  if (!DISCORD_TOKEN) throw new Mistake(`DISCORD_TOKEN is not set. Put it in .env or the environment. ${TOKEN_HINT}`);
  const token = DISCORD_TOKEN.replace(/^Bot\s+/i, '');
  if (/^[\w.-]+$/.test(token) && !/^(your|paste|replace|change|xxx)/i.test(token)) return token;
  throw new Mistake(`DISCORD_TOKEN is a placeholder, or holds more than the token. ${TOKEN_HINT}`);
}

function shardingIn({ SHARDS, SHARD_COUNT }: Environment): Connection['sharding'] {
  const count = wholeNumber('SHARD_COUNT', SHARD_COUNT, 1, MAX_SHARDS);
  if (count === undefined) {
    if (SHARDS) throw new Mistake('SHARDS needs SHARD_COUNT too: the number of shards over all processes.');
    return undefined;
  }
  const listed = SHARDS?.match(/[^\s,;[\]]+/g)?.map((id) => wholeNumber('Each of SHARDS', id, 0, count - 1) ?? 0);
  return { ids: listed ?? Array.from({ length: count }, (_, id) => id), count };
}

/** An address may hold a password, so it is never repeated. */
function address(environment: Environment, name: string, protocols: string[]): string | undefined {
  const text = environment[name];
  if (text === undefined || (URL.canParse(text) && protocols.includes(new URL(text).protocol))) return text;
  throw new Mistake(`${name} must be an address that starts with ${protocols[0]}//. Correct it, or leave it out.`);
}
