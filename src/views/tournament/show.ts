import type { APIEmbed } from 'discord.js';
import { chanceFor } from '../../games/combat/odds.js';
import { UPSET_CHANCE } from '../../games/combat/placing.js';
import { pointsOf, STAKES } from '../../games/combat/stakes.js';
import { itemAt } from '../../games/lists.js';
import { bySide, opposite, type Side } from '../../games/sides.js';
import { boutsOf, type FoughtTie, type Tie } from '../../games/tournament/bracket.js';
import { matchChance } from '../../games/tournament/line-up.js';
import { currentRound, type StartedTournament } from '../../games/tournament/state.js';
import { lines } from '../../text/lists.js';
import { percent } from '../../text/numbers.js';
import type { Translator } from '../../text/translator.js';
import { roundEmbed, stakeTag } from '../combat/rounds.js';
import { type Story, storyOf, surprisesIn, tellMatchup } from '../combat/story.js';
import { MARKS } from '../icons.js';
import { COLOURS, type Frame, type ShownMatch } from '../page.js';
import { boardRows } from './board.js';
import { namesIn, roundName } from './names.js';

/** With the pause on its last frame, a round takes about 15 s, and the final about 25. */
const SHOW_MS = { round: 12_000, final: 22_000 };

/** The featured tie is told bout by bout, while the others' scores come in. The final gets a frame before each bout too. */
export function showFrame(t: Translator, { id, state, elapsedMs }: ShownMatch<StartedTournament>): Frame {
  const { ties, featured } = currentRound(state);
  const isFinal = ties.length === 1;
  const tie = ties[featured ?? -1];
  const framesABout = isFinal ? 2 : 1;
  const lastFrame = (tie?.fought?.winners.length ?? 0) * framesABout;
  const stepMs = Math.floor(SHOW_MS[isFinal ? 'final' : 'round'] / Math.max(1, lastFrame));
  const frame = Math.min(lastFrame, Math.floor(elapsedMs / stepMs) + (isFinal ? 1 : 0));
  const shown = Math.floor(frame / framesABout);
  const others = ties
    .filter((other) => other !== tie && other.entrants[1] !== null)
    .map((other) => scoreLine(t, state, other, frame === lastFrame ? STAKES.length : shown));
  const title = `🏆 ${roundName(t, ties.length)}`;
  const embeds: APIEmbed[] = [
    ...(others.length > 0 ? [{ title, description: lines(...others), color: COLOURS.calm }] : []),
    ...(tie?.fought
      ? featuredEmbeds(t, state, { ...tie, fought: tie.fought }, shown, {
          isFinal,
          isBetweenBouts: !isFinal || frame % framesABout === 1,
        })
      : []),
  ];
  return {
    pages: [{ embeds, rows: boardRows(t, id, state, frame < lastFrame) }],
    nextAtMs: frame < lastFrame ? (Math.floor(elapsedMs / stepMs) + 1) * stepMs : undefined,
  };
}

/** As it stands after so many bouts. */
function scoreLine(t: Translator, state: StartedTournament, tie: Tie, bouts: number): string {
  const names = namesIn(t, state, tie);
  const { fought, winner = 0 } = tie;
  if (!fought) return t('tournament.walkover', { winner: names[winner], loser: names[opposite(winner)] });
  const isDecided = bouts >= fought.winners.length;
  const [first, second] = bySide((side) => (isDecided && side === winner ? `**${names[side]}**` : names[side]));
  const upset = isDecided && upsetChance(fought, winner) !== undefined ? ` ${t('tournament.upset-mark')}` : '';
  return `${first} ${pointsOf(fought.winners.slice(0, bouts)).join('–')} ${second}${upset}`;
}

function upsetChance({ lineUps }: FoughtTie, winner: Side): number | undefined {
  const chance = chanceFor(winner, matchChance(lineUps));
  return chance < UPSET_CHANCE ? chance : undefined;
}

function featuredEmbeds(
  t: Translator,
  state: StartedTournament,
  tie: Tie & { fought: FoughtTie },
  shown: number,
  { isFinal, isBetweenBouts }: { isFinal: boolean; isBetweenBouts: boolean },
): APIEmbed[] {
  const { fought, winner = 0 } = tie;
  const names = namesIn(t, state, tie);
  const stories = boutsOf(fought).map((bout) => storyOf(t, bout));
  const [latest, next] = [stories[shown - 1], stories[shown]];
  const chance = upsetChance(fought, winner);
  const description = lines(
    `### ${MARKS[0]} ${names[0]} ${pointsOf(fought.winners.slice(0, shown)).join('–')} ${names[1]} ${MARKS[1]}`,
    ...stories.slice(0, shown).map(boutLine),
    latest && !isFinal && `-# ${latest.voices.get(itemAt(itemAt(latest.rounds, -1).strikes, -1))}`,
    next && isBetweenBouts && `${stakeTag(t, shown + 1)} ${tellMatchup(next)}`,
    !next && `\n${t(isFinal ? 'tournament.wins-final' : 'tournament.goes-through', { name: names[winner] })}`,
    !next && chance !== undefined && t('fight.upset', { chance: percent(t, chance) }),
  );
  const board = {
    title: isFinal ? `🏆 ${roundName(t, 1)}` : t('tournament.featured-title'),
    description,
    color: COLOURS.victory,
  };
  return isFinal && latest && !isBetweenBouts ? [roundEmbed(latest, latest.rounds.length - 1), board] : [board];
}

function boutLine(story: Story, index: number): string {
  const { t, corners, winner } = story;
  const beat = t('series.beat', { winner: corners[winner].name, loser: corners[opposite(winner)].name });
  return `${stakeTag(t, index + 1)} ${corners[winner].face} ${beat}${surprisesIn(story).upset ? ` ${t('tournament.upset-mark')}` : ''}`;
}
