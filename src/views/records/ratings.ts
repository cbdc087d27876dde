import { isRanked, type Player } from '../../games/players.js';
import type { Scoring } from '../../games/scoring.js';
import { listed } from '../../text/lists.js';
import { decimal, signed } from '../../text/numbers.js';
import type { Translator } from '../../text/translator.js';
import { nameOf } from '../user-text.js';

/** For the ending of a rated game: what it did to each rating, or why it did nothing. `players` are in the outcome's order. */
export function ratingLines(t: Translator, players: readonly Player[], scoring: Scoring | null): string[] {
  if (!isRanked(players)) return [`-# ${t('rating.unranked')}`];
  const changes = players.flatMap((player, index) =>
    scoring?.[index] ? [{ name: nameOf(t, player), ...scoring[index] }] : [],
  );
  const moved = changes
    .filter(({ why }) => !why)
    .sort((a, b) => b.after - b.before - (a.after - a.before))
    .map(({ name, before, after, place, isProvisional }) => {
      const change = Math.round(after) - Math.round(before);
      const rating = t('rating.moved', { name, rating: decimal(t, Math.round(after)), change: signed(t, change) });
      return `${change < 0 ? '📉' : '📈'} ${rating}${place ? ` · ${t('rating.place', { place, isProvisional })}` : ''}`;
    });
  const unmoved = (['early-forfeit', 'daily-limit'] as const).flatMap((reason) => {
    const names = changes.filter(({ why }) => why === reason).map(({ name }) => name);
    return names.length > 0 ? [`-# ${t(`rating.${reason}`, { names: listed(t, names) })}`] : [];
  });
  return [...moved, ...unmoved];
}
