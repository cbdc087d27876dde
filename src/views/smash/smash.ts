import { isBattle, type Smash } from '../../games/smash/smash.js';
import type { Frame, Timing } from '../page.js';
import { battlePage } from './battle.js';
import { lobbyPage } from './lobby.js';

export function smashFrame(matchId: string, state: Smash, timing: Timing): Frame {
  return { pages: [isBattle(state) ? battlePage(matchId, state, timing) : lobbyPage(matchId, state, timing)] };
}
