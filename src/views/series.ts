import type { APIEmbed } from 'discord.js';
import * as z from 'zod/mini';
import type { Bout } from '../games/combat/fight.js';
import { isInvitation } from '../games/combat/invitation.js';
import { FIGHTER_IDS } from '../games/combat/roster.js';
import { POINTS_TO_WIN, pointsAfter } from '../games/combat/stakes.js';
import { itemAt } from '../games/lists.js';
import { isRanked } from '../games/players.js';
import { type Ending, PICK_MS, remainingFighters, type Series, type StartedSeries } from '../games/series/series.js';
import { sideShape } from '../games/shapes.js';
import { opposite, SIDES, type Side } from '../games/sides.js';
import { lines } from '../text/lists.js';
import type { Translator } from '../text/translator.js';
import { fighterName, fighterOption, MARKS } from './combat/fighters.js';
import { INVITATION_CONTROLS, invitationFrame, pickStatus, startAnnouncement } from './combat/invitation.js';
import { LOG_CONTROL } from './combat/log.js';
import { revealAt } from './combat/reveal.js';
import { cachedStory, ROUND_MS, roundEmbed } from './combat/rounds.js';
import { tellOpening, tellPairing } from './combat/story.js';
import { button, buttons, select } from './components.js';
import { defineControls, numberArg, OF_MATCH } from './controls.js';
import { ENDING_CONTROLS, endingRows } from './ending.js';
import { countdown } from './markup.js';
import { COLOURS, type Frame, type Row, type ShownMatch, type Timing } from './page.js';
import { nameOf, plainNameOf } from './user-text.js';

export const SERIES = defineControls('series', {
  ...INVITATION_CONTROLS,
  ...ENDING_CONTROLS,
  field: { ...OF_MATCH, bout: numberArg, side: z.pipe(numberArg, sideShape), value: z.enum(FIGHTER_IDS) },
  log: LOG_CONTROL,
  // The same as `log`. Posted messages have both.
  'log-so-far': LOG_CONTROL,
});

const BOUT_LIMIT_MS = 15_000;
/** A bout's rounds come this much quicker than a duel's. */
const BRISKNESS = 0.75;

export function seriesFrame(t: Translator, match: ShownMatch<Series>): Frame {
  const { state } = match;
  if (isInvitation(state)) {
    const terms = t('series.terms', { stakes: state.stakes.join(', '), points: POINTS_TO_WIN });
    return invitationFrame(t, match, state, { controls: SERIES, command: 'series', title: t('series.title'), terms });
  }
  const story = cachedStory(t, itemAt(state.bouts, -1));
  const rounds = story.rounds.length;
  const { shown, nextAtMs } =
    state.phase === 'fighting'
      ? revealAt(match.elapsedMs, rounds, ROUND_MS[state.pace] * BRISKNESS, BOUT_LIMIT_MS)
      : { shown: rounds, nextAtMs: undefined };
  const round = {
    ...roundEmbed(story, shown - 1),
    author: { name: `${t('series.bout', { bout: state.bouts.length })} · ${tellOpening(story)}` },
  };
  // A phone shows only the foot of the message, so what matters now goes last.
  const embeds =
    state.phase === 'fighting' ? [scoreboard(t, state), round] : [round, scoreboard(t, state), prompt(t, state, match)];
  return { pages: [{ embeds, rows: controls(t, match, state) }], nextAtMs, announcement: startAnnouncement(t, state) };
}

/** The bouts whose winner and seed may be shown. */
export function finishedBouts({ bouts, phase }: StartedSeries): readonly Bout[] {
  return phase === 'fighting' ? bouts.slice(0, -1) : bouts;
}

function scoreboard(t: Translator, state: StartedSeries): APIEmbed {
  const { players, bouts, stakes } = state;
  const points = pointsAfter(finishedBouts(state), stakes);
  const fields = SIDES.map((side) => ({
    name: `${MARKS[side]} ${t('series.points', { name: nameOf(t, players[side]), points: points[side] })}`,
    value: t('series.unused', {
      fighters: remainingFighters(bouts, side)
        .map((id) => fighterName(t, id))
        .join(', '),
    }),
  }));
  const schedule = stakes.map((stake, index) => `\`${t('series.stake', { stake })}\` ${boutLine(t, state, index)}`);
  return {
    title: t('series.scoreboard', { points: POINTS_TO_WIN }),
    description: lines(...schedule),
    fields,
    color: COLOURS.calm,
  };
}

function boutLine(t: Translator, state: StartedSeries, index: number): string {
  const bout = state.bouts[index];
  if (!bout)
    return state.phase === 'picking' && index === state.bouts.length
      ? t('series.up-next')
      : t('series.bout', { bout: index + 1 });
  const story = cachedStory(t, bout);
  if (index === finishedBouts(state).length) return `⚔️ ${tellPairing(story)}`;
  const [winner, loser] = [story.winner, opposite(story.winner)].map((side) => fighterName(t, bout.fighters[side]));
  return `${MARKS[story.winner]} ${t('series.beat', { winner: winner ?? '', loser: loser ?? '' })}`;
}

function prompt(t: Translator, state: StartedSeries, { deadline }: Timing): APIEmbed {
  const { bouts, stakes, players, picks, ending, misses } = state;
  if (ending)
    return { ...endingText(t, state, ending), color: ending.winner === null ? COLOURS.ended : COLOURS.victory };
  const status = (side: Side): string =>
    pickStatus(t, side, players[side], picks) + (misses[side] > 0 ? ` ${t('series.missed-last')}` : '');
  return {
    title: t('series.pick-for', { bout: bouts.length + 1, stake: itemAt(stakes, bouts.length) }),
    description: lines(
      ...SIDES.map(status),
      t('series.picks-close', { seconds: PICK_MS / 1000, deadline: countdown(deadline) }),
    ),
    color: COLOURS.action,
  };
}

function endingText(t: Translator, { players, bouts, stakes }: StartedSeries, { why, winner }: Ending): APIEmbed {
  if (winner === null) return { title: t('series.no-winner'), description: t('series.no-winner-because', { why }) };
  const points = pointsAfter(bouts, stakes);
  const loser = opposite(winner);
  return {
    title: t('series.wins', { name: nameOf(t, players[winner]) }),
    description: t('series.won-because', {
      why,
      won: points[winner],
      lost: points[loser],
      loser: nameOf(t, players[loser]),
    }),
    footer: { text: t(isRanked(players) ? 'ending.see-boards' : 'ending.unranked') },
  };
}

function controls(t: Translator, shown: ShownMatch<Series>, { players, bouts, phase }: StartedSeries): Row[] {
  const match = shown.id;
  const log = button(t('button.log'), SERIES.log({ match }));
  if (phase === 'finished') return endingRows(t, SERIES, shown, [log]);
  const selects = SIDES.filter((side) => !players[side].isComputer).map((side) =>
    select(
      `${MARKS[side]} ${t('series.pick', { name: plainNameOf(t, players[side]) })}`,
      SERIES.field({ match, bout: bouts.length, side }),
      remainingFighters(bouts, side).map((id) => fighterOption(t, id)),
      phase === 'fighting',
    ),
  );
  return [...selects, buttons(log)];
}
