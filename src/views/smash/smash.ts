import { hasStarted, type Smash } from '../../games/smash/smash.js';
import type { Translator } from '../../text/translator.js';
import type { Frame, ShownMatch } from '../page.js';
import { endingPage } from './ending.js';
import { lobbyPage } from './lobby.js';
import { turnPage } from './turn.js';

export function smashFrame(t: Translator, match: ShownMatch<Smash>): Frame {
  const { state } = match;
  if (!hasStarted(state)) return { pages: [lobbyPage(t, { ...match, state })] };
  return { pages: [(state.phase === 'finished' ? endingPage : turnPage)(t, { ...match, state })] };
}
