import { isBattle, type Smash } from '../../games/smash/smash.js';
import type { Frame, ShownMatch, Timing } from '../page.js';
import { battlePage } from './battle.js';
import { lobbyPage } from './lobby.js';

export function smashFrame(match: ShownMatch<Smash>, timing: Timing): Frame {
  const { id, state } = match;
  return { pages: [isBattle(state) ? battlePage({ ...match, state }, timing) : lobbyPage(id, state, timing)] };
}
