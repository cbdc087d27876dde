import { DEFAULT_STYLE, type FightStyle, PACES, ROUND_STYLES } from '../../src/games/combat/style.js';
import { optionNamed } from '../../src/games/lists.js';
import { type Channel, scopeOf } from '../../src/matches/match.js';
import { selectSettings } from '../../src/store/settings.js';
import type { Services } from '../command.js';

export async function fightStyleIn(channel: Channel, { db }: Services): Promise<FightStyle> {
  return overridden(DEFAULT_STYLE, (await selectSettings(db, scopeOf(channel))) ?? {});
}

export function overridden(
  style: FightStyle,
  { pace, rounds }: { pace?: string | null; rounds?: string | null },
): FightStyle {
  return {
    pace: optionNamed(PACES, pace) ?? style.pace,
    rounds: optionNamed(ROUND_STYLES, rounds) ?? style.rounds,
  };
}
