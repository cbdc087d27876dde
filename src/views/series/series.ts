import type { APIEmbed } from 'discord.js';
import type { Bout } from '../../games/combat/fight.js';
import { isInvitation } from '../../games/combat/invitation.js';
import { chanceOf } from '../../games/combat/odds.js';
import { FIGHTER_IDS } from '../../games/combat/roster.js';
import { POINTS_TO_WIN, pointsAfter } from '../../games/combat/stakes.js';
import { itemAt } from '../../games/lists.js';
import { PICK_MS, remainingFighters, type Series, type StartedSeries } from '../../games/series/series.js';
import { bySide, opposite, SIDES, type Side } from '../../games/sides.js';
import { lines } from '../../text/lists.js';
import type { Translator } from '../../text/translator.js';
import { fighterName } from '../combat/fighters.js';
import { invitationFrame, pickStatus, startAnnouncement } from '../combat/invitation.js';
import { revealAt } from '../combat/reveal.js';
import { cachedStory, ROUND_MS, roundEmbed, stakeTag } from '../combat/rounds.js';
import { tellMatchup, tellPairing } from '../combat/story.js';
import { MARKS } from '../icons.js';
import { countdown } from '../markup.js';
import { COLOURS, type Frame, type ShownMatch, type Timing } from '../page.js';
import { nameOf } from '../user-text.js';
import { optionWithChances, SERIES, seriesRows } from './controls.js';
import { seriesCard, seriesResult } from './result.js';

const BOUT_LIMIT_MS = 15_000;
/** A bout's rounds come this much quicker than a duel's. */
const BRISKNESS = 0.75;
/** A favourite whose chance reads 95% or more, and who wins, is given one round and then the last. */
const FOREGONE_CHANCE = 0.945;

export function seriesFrame(t: Translator, match: ShownMatch<Series>): Frame {
  const { state } = match;
  if (isInvitation(state)) {
    return invitationFrame(t, match, state, {
      controls: SERIES,
      command: 'series',
      title: t('series.title'),
      terms: t('series.terms', { stakes: state.stakes.join(', '), points: POINTS_TO_WIN }),
      optionFor: (fighter) => optionWithChances(t, fighter, 0, FIGHTER_IDS),
    });
  }
  const story = cachedStory(t, itemAt(state.bouts, -1));
  const page = { rows: seriesRows(t, match, state) };
  const announcement = startAnnouncement(t, state);
  const roundOf = (shown: number): APIEmbed => ({
    ...roundEmbed(story, shown - 1),
    author: { name: `${t('series.bout', { bout: state.bouts.length })} · ${tellPairing(story)}` },
  });
  // A phone shows only the foot of the message, so what matters now goes last.
  if (state.phase === 'fighting') {
    const roundMs = ROUND_MS[state.pace] * BRISKNESS;
    const limitMs = chanceOf(story.fighters, story.winner) >= FOREGONE_CHANCE ? roundMs : BOUT_LIMIT_MS;
    const { shown, nextAtMs } = revealAt(match.elapsedMs, story.rounds.length, roundMs, limitMs);
    return { pages: [{ ...page, embeds: [scoreboard(t, state), roundOf(shown)] }], nextAtMs, announcement };
  }
  const { ending } = state;
  const last = ending ? seriesResult(t, state, ending, match.scoring) : prompt(t, state, match);
  const embeds = [roundOf(story.rounds.length), scoreboard(t, state), last];
  return { pages: [{ ...page, embeds, picture: ending ? seriesCard(t, state, ending) : undefined }], announcement };
}

/** The bouts whose winner and seed may be shown. */
export function finishedBouts({ bouts, phase }: StartedSeries): readonly Bout[] {
  return phase === 'fighting' ? bouts.slice(0, -1) : bouts;
}

function scoreboard(t: Translator, state: StartedSeries): APIEmbed {
  const { players, bouts, stakes, phase } = state;
  const points = pointsAfter(finishedBouts(state), stakes);
  const fields = SIDES.map((side) => ({
    name: `${MARKS[side]} ${t('series.points', { name: nameOf(t, players[side]), points: points[side] })}`,
    value: t('series.unused', {
      fighters: remainingFighters(bouts, side)
        .map((id) => fighterName(t, id))
        .join(', '),
    }),
  }));
  const schedule = stakes.map((stake, index) => `${stakeTag(t, stake)} ${boutLine(t, state, index)}`);
  return {
    title: t('series.scoreboard', { points: POINTS_TO_WIN }),
    description: lines(...schedule.slice(0, phase === 'finished' ? bouts.length : undefined)),
    fields: phase === 'finished' ? [] : fields,
    color: COLOURS.calm,
  };
}

function boutLine(t: Translator, state: StartedSeries, index: number): string {
  const bout = state.bouts[index];
  if (!bout)
    return state.phase === 'picking' && index === state.bouts.length
      ? t('series.up-next')
      : t('series.bout', { bout: index + 1 });
  const { winner, corners } = cachedStory(t, bout);
  const names = bySide((side) => {
    const name = fighterName(t, bout.fighters[side]);
    return bout.random.includes(side) ? t('series.random-pick', { name }) : name;
  });
  if (index < finishedBouts(state).length)
    return `${corners[winner].face} ${t('series.beat', { winner: names[winner], loser: names[opposite(winner)] })}`;
  return tellMatchup(cachedStory(t, bout), names);
}

function prompt(
  t: Translator,
  { bouts, stakes, players, picks, misses }: StartedSeries,
  { deadline }: Timing,
): APIEmbed {
  const status = (side: Side): string =>
    pickStatus(t, side, players[side], picks) + (misses[side] > 0 ? ` ${t('series.missed-last')}` : '');
  return {
    title: t('series.pick-for', { bout: bouts.length + 1, stake: itemAt(stakes, bouts.length) }),
    description: lines(
      ...SIDES.map(status),
      `-# ${t('series.picks-close', { seconds: PICK_MS / 1000, deadline: countdown(deadline) })}`,
    ),
    color: COLOURS.action,
  };
}
