import { Migrator } from 'kysely';
import { format1 } from './migrations/format-1.js';
import { format2 } from './migrations/format-2.js';
import type { Database } from './schema.js';

const MIGRATIONS = { '0001': format1, '0002': format2 };

export class NewerFormatError extends Error {}

/** Returns the names of the migrations that it applied. */
export async function migrate(db: Database): Promise<string[]> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error, results = [] } = await migrator.migrateToLatest();
  // Kysely reports a migration that it does not know before it changes anything.
  if (error instanceof Error && /previously executed migration .+ is missing/.test(error.message)) {
    throw new NewerFormatError();
  }
  if (error) throw error;
  return results.map(({ migrationName }) => migrationName);
}
