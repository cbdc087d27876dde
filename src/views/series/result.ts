import type { APIEmbed } from 'discord.js';
import { pointsAfter } from '../../games/combat/stakes.js';
import { itemAt } from '../../games/lists.js';
import type { Scoring } from '../../games/scoring.js';
import type { Ending, StartedSeries } from '../../games/series/series.js';
import { bySide, opposite, type Side } from '../../games/sides.js';
import { lines } from '../../text/lists.js';
import type { Translator } from '../../text/translator.js';
import { cachedStory } from '../combat/rounds.js';
import { COLOURS, type Picture } from '../page.js';
import type { SeriesCard } from '../pictures/cards/subject.js';
import { nameLabel } from '../pictures/name-label.js';
import { ratingLines } from '../records/ratings.js';
import { nameOf, plainNameOf } from '../user-text.js';

export function seriesResult(
  t: Translator,
  { players, bouts, stakes }: StartedSeries,
  { why, winner }: Ending,
  scoring: Scoring | null,
): APIEmbed {
  if (winner === null)
    return { title: t('series.no-winner'), description: t('series.no-winner-because', { why }), color: COLOURS.ended };
  const points = pointsAfter(bouts, stakes);
  const loser = opposite(winner);
  return {
    title: t('series.wins', { name: nameOf(t, players[winner]) }),
    description: lines(
      t('series.won-because', { why, won: points[winner], lost: points[loser], loser: nameOf(t, players[loser]) }),
      ...ratingLines(t, players, scoring),
    ),
    color: COLOURS.victory,
  };
}

/** Each player is shown as the fighter who won them the most, or else their last. */
export function seriesCard(
  t: Translator,
  { players, bouts, stakes }: StartedSeries,
  { why, winner }: Ending,
): Picture | undefined {
  if (winner === null) return undefined;
  const fought = bouts.map((bout) => ({ fighters: bout.fighters, winner: cachedStory(t, bout).winner }));
  const worthTo = (side: Side, index: number): number => (fought[index]?.winner === side ? itemAt(stakes, index) : 0);
  const best = (side: Side): number =>
    itemAt(
      [...bouts.keys()].sort((a, b) => worthTo(side, a) - worthTo(side, b)),
      -1,
    );
  const points = pointsAfter(bouts, stakes);
  const subject: SeriesCard = {
    kind: 'series',
    fighters: bySide((side) => itemAt(bouts, best(side)).fighters[side]),
    fates: bySide((side) => (side === winner ? 'won' : 'beaten')),
    names: bySide((side) => nameLabel(t, players[side], side + 1)),
    verdict: [points.join(' – '), t('series.board')],
    badge: why === 'points' ? undefined : t('card.forfeit'),
    bouts: stakes.map((stake, index) => ({ stake: t('series.stake', { stake }).trim(), fought: fought[index] })),
  };
  const [won, lost] = [points[winner], points[opposite(winner)]];
  const alt = t('card.series-alt', {
    winner: plainNameOf(t, players[winner]),
    loser: plainNameOf(t, players[opposite(winner)]),
    won,
    lost,
  });
  return { subject, alt, isExtra: true };
}
