import { SIDES, type Side } from '../../games/sides.js';
import type { Tie } from '../../games/tournament/bracket.js';
import { currentRound, isPlanning, planners, type StartedTournament } from '../../games/tournament/state.js';
import { LINE_UP_MS } from '../../games/tournament/tournament.js';
import { lines } from '../../text/lists.js';
import type { Translator } from '../../text/translator.js';
import { type Button, button, buttons } from '../components.js';
import { MARKS } from '../icons.js';
import { countdown, mentioning } from '../markup.js';
import { COLOURS, type Page, type Row, type ShownMatch } from '../page.js';
import { plainNameOf } from '../user-text.js';
import { bracketPicture } from './bracket.js';
import { logButton, TOURNAMENT } from './controls.js';
import { entrantAt, namesIn, roundName, someNames } from './names.js';

const BACKERS_NAMED = 3;

/** The public message while line-ups are made. It shows who is ready, and nothing of what they have chosen. */
export function planningPage(t: Translator, { id: match, state, deadline }: ShownMatch<StartedTournament>): Page {
  const { ties, featured } = currentRound(state);
  const tie = ties[featured ?? -1];
  const waiting = planners(state);
  const closes = deadline + (state.phase === 'opening' ? LINE_UP_MS.most - LINE_UP_MS.least : 0);
  const description = lines(
    ...(tie ? featuredLines(t, state, tie) : []),
    waiting.length === 0
      ? t('tournament.no-planners')
      : t('tournament.ready-count', {
          ready: waiting.filter(({ isReady }) => isReady).length,
          all: waiting.length,
          seconds: LINE_UP_MS.most / 1000,
          deadline: countdown(closes),
        }),
  );
  const { names, mentions } = mentioning(
    state.rounds.length === 1 ? state.competitors.map(({ player }) => player) : [],
  );
  return {
    content: names && t('tournament.begun', { names }),
    mentions,
    embeds: [{ title: `🏆 ${roundName(t, ties.length)}`, description, color: COLOURS.victory }],
    rows: boardRows(t, match, state),
    picture: bracketPicture(t, state),
  };
}

/** The same rows stay, greyed, through the show, so that no button moves under a thumb. */
export function boardRows(t: Translator, match: string, state: StartedTournament, isInSuspense = false): Row[] {
  const { ties, featured } = currentRound(state);
  const [tie, round] = [ties[featured ?? -1], state.rounds.length];
  const back = (side: Side): Button => {
    const name = plainNameOf(t, entrantAt(t, state, tie?.entrants[side] ?? 0));
    return {
      ...button(t('button.back', { name }), TOURNAMENT.back({ match, round, side }), 'plain', !isPlanning(state)),
      emoji: { name: MARKS[side] },
    };
  };
  return [
    ...(tie ? [buttons(...SIDES.map(back))] : []),
    buttons(
      button(t('button.my-line-up'), TOURNAMENT['line-up']({ match }), 'main'),
      logButton(t, match, isInSuspense || (round === 1 && isPlanning(state))),
      button(t('button.leave'), TOURNAMENT.leave({ match })),
    ),
  ];
}

function featuredLines(t: Translator, state: StartedTournament, tie: Tie): string[] {
  const names = namesIn(t, state, tie);
  const sides = SIDES.map((side) => {
    const backers = state.tipsters.filter(({ backs }) => backs === side).map(({ player }) => player);
    return `${MARKS[side]} **${names[side]}**${backers.length > 0 ? ` · ${t('tournament.backed-by', { names: someNames(t, backers, BACKERS_NAMED) })}` : ''}`;
  });
  return [`-# ${t('tournament.featured')}`, ...sides, ''];
}
