import { setImmediate as nextEventLoopTurn } from 'node:timers/promises';
import { FORGOTTEN, type Player } from '../games/players.js';
import { deleteMatchesOf, deleteRecordsOf } from '../store/deleting.js';
import type { Database } from '../store/schema.js';
import type { Matches } from './matches.js';
import type { MatchRepository } from './repository.js';

/** Their games go on without them, and a finished one is deleted unless a crowd played it. Opponents keep their totals. */
export async function forgetPerson<Interaction>(
  { db, repository, matches }: { db: Database; repository: MatchRepository; matches: Matches<Interaction> },
  person: Player,
): Promise<void> {
  const withoutThem = (state: object): object =>
    JSON.parse(
      JSON.stringify(state, (_key, value: Partial<Player> | null) => (value?.id === person.id ? FORGOTTEN : value)),
    );
  for (const match of await repository.openOf(person.id)) {
    const rules = repository.rulesOf(match);
    await matches.submit(rules, match.id, { type: 'leave', by: person });
    if (!match.isPrivate) await matches.update(rules, match.id, ({ state }) => ({ state: withoutThem(state) }));
  }
  await repository.takeOutOfCrowded(person.id, withoutThem);
  while (await deleteMatchesOf(db, person.id)) await nextEventLoopTurn();
  await deleteRecordsOf(db, person.id);
}
