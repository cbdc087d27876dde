import { existsSync, readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse } from 'dotenv';
import { Mistake, messageOf } from './mistake.js';

/** An empty value is left out, as if it were not set. */
export type Environment = Readonly<Record<string, string | undefined>>;

/** The real environment wins over `.env`. */
export function readEnvironment(file = '.env', real: Environment = process.env): Environment {
  const saved = Object.entries(readDotenv(file)).map(([name, value]) => [name.toUpperCase(), value] as const);
  const entries = [...saved, ...Object.entries(real)].map(([name, value]) => [name, unquoted(value ?? '')]);
  return Object.fromEntries(entries.filter(([, value]) => value));
}

function readDotenv(file: string): Record<string, string> {
  try {
    // Windows tools save text as UTF-16 too.
    return existsSync(file) ? parse(legacyHookDecode(readFileSync(file))) : {};
  } catch (error) {
    throw new Mistake(`Cannot read ${file} (${messageOf(error)}). Make it a text file that this user may read.`);
  }
}

function unquoted(value: string): string {
  return value.replace(/^[\s"'“”‘’]+|[\s"'“”‘’]+$/g, '');
}
