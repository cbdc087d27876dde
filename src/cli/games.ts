import { type Duel, duel } from '../games/duel/duel.js';
import { type Series, series } from '../games/series/series.js';
import { type Smash, smash } from '../games/smash/smash.js';
import type { Games } from '../matches/ledger.js';
import type { Match } from '../matches/match.js';
import { duelFrame } from '../views/duel/duel.js';
import type { Frame, Timing } from '../views/page.js';
import { seriesFrame } from '../views/series.js';
import { smashFrame } from '../views/smash/smash.js';

/** The one place where each game's rules meet its view. */
export const GAMES: Games = { duel, series, smash };

export function frameOf({ id, kind, state }: Match, timing: Timing): Frame {
  switch (kind) {
    case 'duel':
      return duelFrame(id, state as Duel, timing);
    case 'series':
      return seriesFrame(id, state as Series, timing);
    case 'smash':
      return smashFrame(id, state as Smash, timing);
  }
}
