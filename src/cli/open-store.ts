import type { StoreError } from '../store/error.js';
import { NewerFormatError, type OpenedStore } from '../store/migrate.js';
import type { StoreAddress } from './settings.js';
import { fixFor } from './store-fixes.js';
import { messageOf, UsageError } from './usage-error.js';

/** Loads only the driver that is needed. `onError` hears of every later failure, also of an idle connection. */
export async function openStore(
  store: StoreAddress,
  onError: (error: StoreError) => void = () => {},
): Promise<OpenedStore> {
  try {
    if ('url' in store) return await (await import('../store/postgres.js')).openPostgres(store.url, onError);
    return await (await import('../store/sqlite.js')).openSqlite(store.file, onError);
  } catch (error) {
    if (error instanceof NewerFormatError) {
      throw new UsageError(
        'The database was written by a newer release and has been left untouched. Run that release, or restore a backup.',
      );
    }
    const usualFix =
      'url' in store
        ? 'Check DATABASE_URL and that the server is running.'
        : 'Set DATA_DIR to a folder that this user may write to.';
    throw new UsageError(
      `Cannot open ${'url' in store ? 'PostgreSQL' : store.file} (${messageOf(error)}). ${fixFor(error) ?? usualFix}`,
    );
  }
}

/** Without its user or password. */
export function describeStore(store: StoreAddress): string {
  if ('file' in store) return store.file;
  const { host, pathname } = new URL(store.url);
  return `postgres://${host}${pathname}`;
}
