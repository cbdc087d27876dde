import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse } from 'dotenv';
import { messageOf, UsageError } from './usage-error.js';

/** An empty value is left out, as if it were not set. */
export type Environment = Readonly<Record<string, string | undefined>>;

/** The settings, and where they came from. */
export interface SettingsSource {
  readonly environment: Environment;
  /** The full path of `.env`, whether or not it exists. */
  readonly file: string;
  /** The names in that file which are no setting. */
  readonly unknownNames: readonly string[];
  /** `PORT` from the real environment, where a hosting platform puts it. */
  readonly platformPort: string | undefined;
}

const NAMES = [
  'DISCORD_TOKEN',
  'DATA_DIR',
  'DATABASE_URL',
  'SHARDS',
  'SHARD_COUNT',
  'DISCORD_API_URL',
  'LOG_LEVEL',
  'PORT',
  'HEALTH_PORT',
];

/** The real environment wins over `.env`. */
export function readSettingsSource(file = '.env', real: Environment = process.env): SettingsSource {
  const saved = Object.entries(readDotenv(file)).map(([name, value]) => [name.toUpperCase(), value] as const);
  const entries = [...saved, ...Object.entries(real)].map(([name, value]) => [name, unquoted(value ?? '')]);
  return {
    environment: Object.fromEntries(entries.filter(([, value]) => value)),
    file: resolve(file),
    // What does not look like a name may be a token that was pasted in the wrong place.
    unknownNames: saved.map(([name]) => name).filter((name) => !NAMES.includes(name) && /^[\w-]{1,32}$/.test(name)),
    platformPort: unquoted(real.PORT ?? '') || undefined,
  };
}

export function whyNoToken(source: SettingsSource): string {
  const { file } = source;
  if (!existsSync(file)) return `DISCORD_TOKEN is not set, and there is no file ${file} (with no .txt at its end).`;
  return `DISCORD_TOKEN is not set in ${file} or the environment. ${unknownNamesIn(source) ?? ''}`.trimEnd();
}

export function unknownNamesIn({ file, unknownNames }: SettingsSource): string | undefined {
  return unknownNames.length > 0
    ? `The bot has no setting by these names in ${file}: ${unknownNames.join(', ')}.`
    : undefined;
}

function readDotenv(file: string): Record<string, string> {
  try {
    // Windows tools save text as UTF-16 too.
    return existsSync(file) ? parse(legacyHookDecode(readFileSync(file))) : {};
  } catch (error) {
    throw new UsageError(
      `Cannot read ${resolve(file)} (${messageOf(error)}). Make it a text file that this user may read.`,
    );
  }
}

function unquoted(value: string): string {
  return value.replace(/^[\s"'“”‘’]+|[\s"'“”‘’]+$/g, '');
}
