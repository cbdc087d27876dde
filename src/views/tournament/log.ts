import { pointsOf } from '../../games/combat/stakes.js';
import type { Player } from '../../games/players.js';
import { boutsOf } from '../../games/tournament/bracket.js';
import { indexOfPlayer } from '../../games/tournament/state.js';
import { isGathering, type Tournament } from '../../games/tournament/tournament.js';
import type { Translator } from '../../text/translator.js';
import { logPage } from '../combat/log.js';
import { MARKS } from '../icons.js';
import type { Page } from '../page.js';
import { TOURNAMENT } from './controls.js';
import { namesIn, roundName } from './names.js';

/** In the latest round that was fought: the player's own tie, or else the featured one. */
export function tieToRead(state: Tournament, player: Player): { round: number; tie: number } {
  const rounds = isGathering(state) ? [] : state.rounds;
  const index = rounds.findLastIndex(({ ties }) => ties.some(({ fought }) => fought));
  const round = rounds[index];
  if (!round || isGathering(state)) return { round: 0, tie: 0 };
  const own = round.ties.findIndex(({ entrants, fought }) => fought && entrants.includes(indexOfPlayer(state, player)));
  return { round: index + 1, tie: own >= 0 ? own : (round.featured ?? 0) };
}

export function tieLog(
  t: Translator,
  { id: match, state }: { id: string; state: Tournament },
  { round, tie, page }: { round: number; tie: number; page: number },
): Page {
  const ties = isGathering(state) ? undefined : state.rounds[round - 1]?.ties;
  const found = ties?.[tie];
  if (isGathering(state) || !ties || !found?.fought) return { content: t('log.empty') };
  const names = namesIn(t, state, found);
  return {
    ...logPage(t, boutsOf(found.fought), page, (to) => TOURNAMENT['log-page']({ match, round, tie, page: to })),
    content: `${roundName(t, ties.length)}: ${MARKS[0]} ${names[0]} **${pointsOf(found.fought.winners).join('–')}** ${names[1]} ${MARKS[1]}`,
  };
}
