import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';

/** The fixture is what release 1.0.0 wrote. It is never regenerated. */
export function formatOneStore(folder: string) {
  const file = join(folder, 'fantasy-combat.sqlite');
  new Sqlite(file).exec(readFileSync('test/fixtures/format-1.sql', 'utf8')).close();
  return file;
}
