import type { APIEmbed } from 'discord.js';
import type { Bout } from '../games/duel/fight.js';
import { fighterName } from '../games/duel/roster.js';
import { itemAt, opposite, SIDES, type Side } from '../games/lists.js';
import {
  type Contest,
  type Ending,
  isContest,
  PICK_MS,
  POINTS_TO_WIN,
  pointsAfter,
  remainingFighters,
  type Series,
} from '../games/series/series.js';
import { button, buttons, select } from './controls.js';
import { fighterOption, invitationPage, pickStatus } from './duel/invitation.js';
import { MARKS } from './duel/lore.js';
import { revealAt } from './duel/reveal.js';
import { ROUND_MS, roundEmbed, storyOnShow } from './duel/rounds.js';
import { tellOpening } from './duel/story.js';
import { endingRows } from './ending.js';
import { COLOURS, type Frame, type Row, type ShownMatch, type Timing } from './page.js';
import { count, countdown, lines, nameOf, plainNameOf } from './text.js';

const BOUT_LIMIT_MS = 15_000;
/** A bout's rounds come this much quicker than a duel's. */
const BRISKNESS = 0.75;

export function seriesFrame(match: ShownMatch<Series>, timing: Timing): Frame {
  const { id: matchId, state } = match;
  if (!isContest(state)) {
    const terms = `Five bouts worth **${state.stakes.join(', ')}** points, in that order. Each fighter fights for you once. First to ${POINTS_TO_WIN} wins.`;
    return { pages: [invitationPage(state, { command: 'series', matchId, title: '🏟️ Series', terms }, timing)] };
  }
  const latest = state.bouts.at(-1);
  const story = latest && storyOnShow(latest);
  const rounds = story?.rounds.length ?? 0;
  const { shown, nextAtMs } =
    state.phase === 'fighting'
      ? revealAt(timing.elapsedMs, rounds, ROUND_MS[state.pace] * BRISKNESS, BOUT_LIMIT_MS)
      : { shown: rounds, nextAtMs: undefined };
  const bout = story && {
    ...roundEmbed(story, shown - 1),
    author: { name: `Bout ${state.bouts.length} · ${tellOpening(story)}` },
  };
  const round = bout ? [bout] : [];
  // A phone shows only the foot of the message, so what matters now goes last.
  const embeds =
    state.phase === 'fighting' ? [scoreboard(state), ...round] : [...round, scoreboard(state), prompt(state, timing)];
  return { pages: [{ embeds, rows: controls(match, state) }], nextAtMs };
}

/** The bouts whose winner and seed may be shown. */
export function finishedBouts({ bouts, phase }: Contest): readonly Bout[] {
  return phase === 'fighting' ? bouts.slice(0, -1) : bouts;
}

function scoreboard(state: Contest): APIEmbed {
  const { players, bouts, stakes } = state;
  const points = pointsAfter(finishedBouts(state), stakes);
  const fields = SIDES.map((side) => ({
    name: `${MARKS[side]} ${nameOf(players[side])}: ${count(points[side], 'point')}`,
    value: `Has left: ${remainingFighters(bouts, side).map(fighterName).join(', ')}`,
  }));
  const schedule = stakes.map(
    (stake, index) => `\`${stake} ${stake === 1 ? 'pt ' : 'pts'}\` ${boutLine(state, index)}`,
  );
  return {
    title: `🏟️ Series: first to ${POINTS_TO_WIN} points`,
    description: lines(...schedule),
    fields,
    color: COLOURS.calm,
  };
}

function boutLine(state: Contest, index: number): string {
  const bout = state.bouts[index];
  if (!bout) return state.phase === 'picking' && index === state.bouts.length ? '**Up next**' : `Bout ${index + 1}`;
  const { corners, winner } = storyOnShow(bout);
  if (index === finishedBouts(state).length) return `⚔️ ${corners[0].name} vs ${corners[1].name}`;
  return `${MARKS[winner]} **${fighterName(bout.fighters[winner])}** beat ${fighterName(bout.fighters[opposite(winner)])}`;
}

function prompt(state: Contest, { deadline }: Timing): APIEmbed {
  const { bouts, stakes, players, picks, ending } = state;
  if (ending) return { ...endingText(state, ending), color: ending.winner === null ? COLOURS.ended : COLOURS.victory };
  const status = (side: Side): string => pickStatus(side, players[side], picks) + missWarning(state, side);
  return {
    title: `Pick for bout ${bouts.length + 1}, worth ${count(itemAt(stakes, bouts.length), 'point')}`,
    description: lines(...SIDES.map(status), `You have ${PICK_MS / 1000} seconds: picks close ${countdown(deadline)}.`),
    color: COLOURS.action,
  };
}

function missWarning({ misses }: Contest, side: Side): string {
  return misses[side] > 0 ? ' (missed the last pick; missing this one forfeits)' : '';
}

function endingText({ players, bouts, stakes }: Contest, { why, winner }: Ending): APIEmbed {
  if (winner === null) {
    const reasons = {
      stopped: 'The series was stopped.',
      abandoned: 'The series was cut short: it was out of sight for 15 minutes.',
    };
    const reason = why === 'stopped' || why === 'abandoned' ? reasons[why] : 'Both players missed two picks in a row.';
    return { title: 'No winner', description: `${reason} Nothing was recorded.` };
  }
  const points = pointsAfter(bouts, stakes);
  const loser = opposite(winner);
  return {
    title: `🏆 ${nameOf(players[winner])} wins the series`,
    description:
      why === 'forfeit'
        ? `${nameOf(players[loser])} forfeited.`
        : `**${points[winner]} points to ${points[loser]}** against ${nameOf(players[loser])}.`,
    footer: {
      text: players[1].isComputer
        ? 'Games against the computer are not ranked. See /stats.'
        : 'See /leaderboard and /stats.',
    },
  };
}

function controls(match: ShownMatch<Series>, state: Contest): Row[] {
  const matchId = match.id;
  const log = button('Log', ['series', 'log', matchId]);
  if (state.phase === 'finished') return endingRows('series', match, [log]);
  const { players, bouts, phase } = state;
  const selects = SIDES.filter((side) => !players[side].isComputer).map((side) =>
    select(
      `${MARKS[side]} ${plainNameOf(players[side])}: pick in secret`,
      ['series', 'field', matchId, bouts.length, side],
      remainingFighters(bouts, side).map(fighterOption),
      phase === 'fighting',
    ),
  );
  return [...selects, buttons(log)];
}
