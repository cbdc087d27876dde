import { setImmediate as breathe } from 'node:timers/promises';
import { FORGOTTEN, type Player } from '../games/game.js';
import { deleteMatchesOf } from '../store/matches.js';
import { deleteRecordsOf } from '../store/records.js';
import type { Database } from '../store/schema.js';
import type { Games, Ledger } from './ledger.js';
import type { Matches } from './matches.js';

/** Their games go on without them, their finished games are deleted, and their opponents keep their totals. */
export async function forgetPerson<Cause>(
  { db, ledger, matches, games }: { db: Database; ledger: Ledger; matches: Matches<Cause>; games: Games },
  person: Player,
): Promise<void> {
  const withoutThem = (_key: string, value: Partial<Player> | null): unknown =>
    value?.id === person.id ? FORGOTTEN : value;
  for (const { id, kind } of await ledger.openOf(person.id)) {
    await matches.submit(games[kind], id, { type: 'leave', by: person });
    await matches.amend(id, ({ state }) => ({ state: JSON.parse(JSON.stringify(state, withoutThem)) }));
  }
  while (await deleteMatchesOf(db, person.id)) await breathe();
  await deleteRecordsOf(db, person.id);
}
