import { DEFAULT_SHOWING, PACES, ROUND_STYLES, type Showing } from '../../src/games/duel/pace.js';
import { optionNamed } from '../../src/games/lists.js';
import { type Place, scopeOf } from '../../src/matches/match.js';
import { selectSettings } from '../../src/store/settings.js';
import type { Services } from '../command.js';

export async function showingIn(place: Place, { db }: Services): Promise<Showing> {
  return overridden(DEFAULT_SHOWING, (await selectSettings(db, scopeOf(place))) ?? {});
}

export function overridden(
  showing: Showing,
  { pace, rounds }: { pace?: string | null; rounds?: string | null },
): Showing {
  return {
    pace: optionNamed(PACES, pace) ?? showing.pace,
    rounds: optionNamed(ROUND_STYLES, rounds) ?? showing.rounds,
  };
}
