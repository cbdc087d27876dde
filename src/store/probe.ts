import type { Database } from './schema.js';

/** Throws unless the store takes a write. Reading would not show that its disk is full, or that it is locked. */
export async function probeStore(db: Database): Promise<void> {
  await db
    .insertInto('probes')
    .values({ id: 1, writes: 0 })
    .onConflict((conflict) => conflict.column('id').doUpdateSet((row) => ({ writes: row('probes.writes', '+', 1) })))
    .execute();
}
