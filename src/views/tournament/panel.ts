import { chanceOf } from '../../games/combat/odds.js';
import { FIGHTER_IDS } from '../../games/combat/roster.js';
import { itemAt } from '../../games/lists.js';
import type { Player } from '../../games/players.js';
import { LINE_UP_STAKES, type LineUp } from '../../games/tournament/line-up.js';
import {
  type Competitor,
  currentRound,
  indexOfPlayer,
  isContested,
  isPlanning,
  isStillIn,
} from '../../games/tournament/state.js';
import { isGathering, type Tournament, tournament } from '../../games/tournament/tournament.js';
import { lines } from '../../text/lists.js';
import { percent } from '../../text/numbers.js';
import type { Translator } from '../../text/translator.js';
import { fighterName } from '../combat/fighters.js';
import { button, buttons } from '../components.js';
import { face } from '../icons.js';
import { inGroupsOf } from '../packing.js';
import { COLOURS, type Page, type Row } from '../page.js';
import { TOURNAMENT } from './controls.js';
import { entrantNameAt, roundName } from './names.js';

const FIGHTERS_IN_A_ROW = 2;

/** One person's private view of the present round. */
export function linePanel(t: Translator, match: string, state: Tournament, player: Player): Page {
  if (isGathering(state) || tournament.stage(state) === 'over') return { content: t('refusal.over') };
  const entrant = indexOfPlayer(state, player);
  if (entrant < 0) return { content: t('panel.not-entered') };
  if (!isStillIn(state, entrant)) return { content: t('panel.out') };
  const { ties } = currentRound(state);
  const tie = ties.find(({ entrants }) => entrants.includes(entrant));
  const opponent = tie?.entrants.find((other) => other !== entrant) ?? null;
  const refresh = [buttons(button(t('button.refresh'), TOURNAMENT.refresh({ match })))];
  if (!isPlanning(state)) return { content: t('panel.showing'), rows: refresh };
  if (!tie || opponent === null || !isContested(state, tie))
    return { content: t('panel.free-pass', { isBye: opponent === null }), rows: refresh };
  const [own, theirs] = [itemAt(state.competitors, entrant), itemAt(state.competitors, opponent)];
  const title = t('panel.title', { round: roundName(t, ties.length), opponent: entrantNameAt(t, state, opponent) });
  const description = lines(
    `-# ${t(theirs.lineUp ? 'panel.against-last' : 'panel.against-unknown')}`,
    ...stakeLines(t, own, theirs.lineUp),
    '',
    statusLine(t, own, state.rounds.length),
  );
  return {
    embeds: [{ title, description, color: own.isReady ? COLOURS.victory : COLOURS.action }],
    rows: panelRows(t, { match, round: state.rounds.length }, own),
  };
}

/** Each stake with the player's fighter, and its chance if the opponent keeps their last line-up. */
function stakeLines(t: Translator, { draft, lineUp }: Competitor, theirs: LineUp | null): string[] {
  const shown = lineUp && draft.every((fighter) => !fighter) ? lineUp : draft;
  return LINE_UP_STAKES.map((stake, index) => {
    const [mine, foe] = [shown[index], theirs?.[index]];
    const own = mine ? `${face(mine, 0)} **${fighterName(t, mine)}**` : '…';
    const chance = mine && foe ? ` · ${percent(t, chanceOf([mine, foe], 0))}` : '';
    return `\`${stake}\` ${foe ? t('fight.pairing', { first: own, second: fighterName(t, foe) }) : own}${chance}`;
  });
}

function statusLine(t: Translator, { draft, lineUp, isReady }: Competitor, round: number): string {
  // The first round's one new message is its ping, so its show cannot move below the panel.
  if (isReady) return t('panel.ready', { isAbove: round === 1 });
  const empty = draft.indexOf(null);
  if (empty < 0) return t('panel.full');
  return t(lineUp && draft.every((fighter) => !fighter) ? 'panel.kept' : 'panel.next', {
    stake: itemAt(LINE_UP_STAKES, empty),
  });
}

function panelRows(t: Translator, ofRound: { match: string; round: number }, { draft, isReady }: Competitor): Row[] {
  const fighters = FIGHTER_IDS.map((fighter) => ({
    ...button(
      fighterName(t, fighter),
      TOURNAMENT.place({ ...ofRound, fighter }),
      draft.includes(fighter) ? 'main' : 'plain',
    ),
    emoji: { name: face(fighter, 0) },
  }));
  return [
    ...inGroupsOf(FIGHTERS_IN_A_ROW, fighters).map((row) => buttons(...row)),
    buttons(
      button(t('button.shuffle'), TOURNAMENT.shuffle(ofRound)),
      button(t('button.ready'), TOURNAMENT.ready(ofRound), isReady ? 'plain' : 'go'),
    ),
  ];
}
