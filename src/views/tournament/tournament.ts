import { isPlanning } from '../../games/tournament/state.js';
import { isGathering, type Tournament } from '../../games/tournament/tournament.js';
import type { Translator } from '../../text/translator.js';
import type { Frame, ShownMatch } from '../page.js';
import { planningPage } from './board.js';
import { championPage } from './ending.js';
import { gatheringPage } from './lobby.js';
import { showFrame } from './show.js';

/** However many people click, the public message is edited at most once a second. */
const REST_MS = 1000;

export function tournamentFrame(t: Translator, match: ShownMatch<Tournament>): Frame {
  const { state } = match;
  if (isGathering(state)) return { pages: [gatheringPage(t, { ...match, state })], restMs: REST_MS };
  const round = state.rounds.length;
  // A round has one new message. The first carries the ping, and a later one puts the show below the private panels.
  const repost = (pinged: readonly string[] = []): Frame['repost'] => ({ id: `round ${round}`, pinged });
  if (state.phase === 'showing') return { ...showFrame(t, { ...match, state }), restMs: REST_MS, repost: repost() };
  if (!isPlanning(state)) return { pages: [championPage(t, { ...match, state })] };
  const page = planningPage(t, { ...match, state });
  return { pages: [page], restMs: REST_MS, repost: round === 1 ? repost(page.mentions) : undefined };
}
