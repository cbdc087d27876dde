import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';

/** The fixtures are what release 1.0.0 wrote. They are never regenerated. */
export function formatOneStore(folder: string, fixture = 'format-1') {
  const file = join(folder, 'fantasy-combat.sqlite');
  new Sqlite(file).exec(readFileSync(`test/fixtures/${fixture}.sql`, 'utf8')).close();
  return file;
}
