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

export function frameOf(match: Match, timing: Timing): Frame {
  switch (match.kind) {
    case 'duel':
      return duelFrame(match as Match<Duel>, timing);
    case 'series':
      return seriesFrame(match as Match<Series>, timing);
    case 'smash':
      return smashFrame(match as Match<Smash>, timing);
  }
}
