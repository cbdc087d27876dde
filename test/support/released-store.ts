import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';

/** Each fixture is what a release wrote. They are never regenerated. */
export function releasedStore(folder: string, fixture = 'format-1') {
  const file = join(folder, 'fantasy-combat.sqlite');
  new Sqlite(file).exec(readFileSync(`test/fixtures/${fixture}.sql`, 'utf8')).close();
  return file;
}
