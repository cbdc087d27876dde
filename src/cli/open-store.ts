import { NewerFormatError } from '../store/migrate.js';
import type { Database } from '../store/schema.js';
import { Mistake, messageOf } from './mistake.js';
import type { StoreAddress } from './settings.js';

/** Loads only the driver that is needed. */
export async function openStore(
  store: StoreAddress,
  onConnectionLost: (error: Error) => void = () => {},
): Promise<Database> {
  try {
    if ('url' in store) return await (await import('../store/postgres.js')).openPostgres(store.url, onConnectionLost);
    return await (await import('../store/sqlite.js')).openSqlite(store.file);
  } catch (error) {
    if (error instanceof NewerFormatError) {
      throw new Mistake(
        'The database was written by a newer release and has been left untouched. Run that release, or restore a backup.',
      );
    }
    throw new Mistake(
      'url' in store
        ? `Cannot open PostgreSQL (${messageOf(error)}). Check DATABASE_URL and that the server is running.`
        : `Cannot open ${store.file} (${messageOf(error)}). Set DATA_DIR to a folder that this user may write to.`,
    );
  }
}
