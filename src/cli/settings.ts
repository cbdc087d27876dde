import { homedir } from 'node:os';
import { resolve } from 'node:path';
import type { ConnectionSettings } from '../discord/client.js';
import { type Environment, type SettingsSource, whyNoToken } from './environment.js';
import { UsageError } from './usage-error.js';

export type StoreAddress = { readonly file: string } | { readonly url: string };

export interface BotSettings extends ConnectionSettings {
  readonly token: string;
  readonly store: StoreAddress;
  /** A port that was only offered, and not asked for, may be taken without stopping the bot. */
  readonly health: { readonly port: number; readonly isRequired: boolean } | undefined;
}

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];
const PLAYGROUND_PORT = 3000;
const MAX_PORT = 65_535;
const MAX_SHARDS = 10_000;

export const TOKEN_HINT =
  'Copy it from the Bot page of your application at https://discord.com/developers/applications.';

export const HASH_HINT = 'In .env, put it in quotes if its password has a #.';

export function botSettings(source: SettingsSource): BotSettings {
  const { environment } = source;
  return {
    token: tokenIn(source),
    apiUrl: apiUrlIn(environment),
    sharding: shardingIn(environment),
    store: postgresIn(environment) ?? sqliteIn(environment),
    health: healthIn(source),
  };
}

export function sqliteIn({ DATA_DIR = 'data' }: Environment): { file: string } {
  // No shell has expanded a `~` that comes from .env.
  return { file: resolve(DATA_DIR.replace(/^~(?=$|[\\/])/, homedir), 'fantasy-combat.sqlite') };
}

export function postgresIn(environment: Environment): { url: string } | undefined {
  const typed = environment.DATABASE_URL;
  if (typed === undefined) return undefined;
  if (!/^postgres(ql)?:\/\//i.test(typed))
    throw new UsageError('DATABASE_URL must be an address that starts with postgres://. Correct it, or leave it out.');
  const url = withPasswordEncoded(typed);
  if (URL.canParse(url)) return { url };
  throw new UsageError(`DATABASE_URL must read postgres://user:password@host:5432/database. ${HASH_HINT}`);
}

export function playgroundPort({ PORT }: Environment): number {
  return wholeNumber('PORT', PORT, 0, MAX_PORT) ?? PLAYGROUND_PORT;
}

export function logLevel({ LOG_LEVEL }: Environment, usual: string): string {
  const level = LOG_LEVEL?.toLowerCase() ?? usual;
  if (LOG_LEVELS.includes(level)) return level;
  throw new UsageError(`LOG_LEVEL must be one of ${LOG_LEVELS.join(', ')}, not ${JSON.stringify(LOG_LEVEL)}.`);
}

export function wholeNumber(name: string, text: string | undefined, least: number, most: number): number | undefined {
  if (text === undefined) return undefined;
  const value = Number(text);
  if (/^\s*\d+\s*$/.test(text) && value >= least && value <= most) return value;
  throw new UsageError(`${name} must be a whole number from ${least} to ${most}, not ${JSON.stringify(text)}.`);
}

/** No message here repeats the value, in case it is a real token after all. */
function tokenIn(source: SettingsSource): string {
  const { DISCORD_TOKEN } = source.environment;
  if (!DISCORD_TOKEN) throw new UsageError(`${whyNoToken(source)} ${TOKEN_HINT}`);
  const token = DISCORD_TOKEN.replace(/^Bot\s+/i, '');
  if (/^[\w.-]+$/.test(token) && !/^(your|paste|replace|change|xxx)/i.test(token)) return token;
  throw new UsageError(`DISCORD_TOKEN is a placeholder, or holds more than the token. ${TOKEN_HINT}`);
}

function shardingIn({ SHARDS, SHARD_COUNT }: Environment): ConnectionSettings['sharding'] {
  const count = wholeNumber('SHARD_COUNT', SHARD_COUNT, 1, MAX_SHARDS);
  if (count === undefined) {
    if (SHARDS) throw new UsageError('SHARDS needs SHARD_COUNT too: the number of shards over all processes.');
    return undefined;
  }
  const listed = SHARDS?.match(/[^\s,;[\]]+/g)?.map((id) => wholeNumber('Each of SHARDS', id, 0, count - 1) ?? 0);
  return { ids: listed ?? Array.from({ length: count }, (_, id) => id), count };
}

/** A platform that sets `PORT` kills whatever does not listen there. In `.env` it means the playground's. */
function healthIn({ environment, platformPort = '' }: SettingsSource): BotSettings['health'] {
  const port = wholeNumber('HEALTH_PORT', environment.HEALTH_PORT, 1, MAX_PORT);
  if (port !== undefined) return { port, isRequired: true };
  return /^[1-9]\d*$/.test(platformPort) ? { port: Number(platformPort), isRequired: false } : undefined;
}

/** An address may hold a password, so it is never repeated. */
function apiUrlIn({ DISCORD_API_URL: url }: Environment): string | undefined {
  if (url === undefined) return undefined;
  if (URL.canParse(url) && /^https?:/i.test(url)) return url.replace(/(\/v10)?\/*$/, '');
  throw new UsageError('DISCORD_API_URL must be an address that starts with http://. Correct it, or leave it out.');
}

/** People paste a password as it is. It ends at the last `@` before the query. */
function withPasswordEncoded(url: string): string {
  const queryAt = url.search(/(?<=[^/]\/[^/@]*)\?\w+=/);
  const [address, query] = queryAt < 0 ? [url, ''] : [url.slice(0, queryAt), url.slice(queryAt)];
  const encoded = address.replace(/(?<=^\w+:\/\/[^:/]*:).*(?=@)/, (password) =>
    password.replace(/[#/?[\]\\]|%(?![\da-f]{2})/gi, encodeURIComponent),
  );
  return encoded + query;
}
