import { hasStarted, type Smash } from '../../games/smash/smash.js';
import type { Translator } from '../../text/translator.js';
import type { Frame, ShownMatch } from '../page.js';
import { endingPage } from './ending.js';
import { lobbyPage } from './lobby.js';
import { turnPage } from './turn.js';

/** However many people aim at once, the field is drawn at most once a second. */
const STORM_REST_MS = 1000;

export function smashFrame(t: Translator, match: ShownMatch<Smash>): Frame {
  const { state } = match;
  if (!hasStarted(state)) return { pages: [lobbyPage(t, { ...match, state })] };
  if (state.phase === 'finished') return { pages: [endingPage(t, { ...match, state })] };
  return { pages: [turnPage(t, { ...match, state })], restMs: state.mode === 'storm' ? STORM_REST_MS : 0 };
}
