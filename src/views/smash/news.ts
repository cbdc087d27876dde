import { itemAt } from '../../games/lists.js';
import { type Out, type Pumpkin, standing } from '../../games/smash/field.js';
import { damageTo, type Shot } from '../../games/smash/shots.js';
import type { StartedSmash } from '../../games/smash/turns.js';
import { listed } from '../../text/lists.js';
import type { Translator } from '../../text/translator.js';
import { entrantName, figuresByAvatar, namesOf } from './avatars.js';
import { edgeLeftBy, nearestMiss } from './misses.js';

/** A larger volley is summed up, so that it fits a phone. */
const SHOTS_TOLD = 2;

export function volleyLines(t: Translator, { volley, pumpkins }: StartedSmash): string[] {
  if (volley.length <= SHOTS_TOLD) return volley.map((shot) => shotLine(t, shot, pumpkins));
  const victims = victimsOf(volley, pumpkins);
  if (victims.length === 0) return [t('smash.volley-misses')];
  const losses = figuresByAvatar(victims.map(({ avatar, damage }) => ({ avatar, figure: `−${damage}` })));
  return [t('smash.volley-hits', { losses }), ...goneLines(t, victims, 'smashed')];
}

/** Who did not fire, and who has become pie without a shot. A pie is told of for a round, since a turn may be short. */
export function absenceLines(t: Translator, { passed, pumpkins, round }: StartedSmash): string[] {
  const late = standing(passed.map((seat) => itemAt(pumpkins, seat)));
  const recent = pumpkins.filter(({ out }) => out && out.round >= round - 1);
  const pies = (['idle', 'left', 'rotted'] as const).flatMap((why) => goneLines(t, recent, why));
  return late.length > 0 ? [t('smash.passed', namesOf(t, late)), ...pies] : pies;
}

function goneLines(t: Translator, pumpkins: readonly Pumpkin[], why: Out['why']): string[] {
  const gone = pumpkins.filter(({ out }) => out?.why === why);
  return gone.length > 0 ? [t(`smash.gone.${why}`, namesOf(t, gone))] : [];
}

function shotLine(t: Translator, shot: Shot, pumpkins: readonly Pumpkin[]): string {
  const { landing } = shot;
  const { flight, struck } = landing;
  const shooter = itemAt(pumpkins, shot.seat);
  const fired = { name: entrantName(t, shooter), angle: flight.angle };
  const victims = listed(
    t,
    victimsOf([shot], pumpkins).map((victim) =>
      t('smash.victim', { name: entrantName(t, victim), damage: victim.damage, isPie: victim.out?.why === 'smashed' }),
    ),
  );
  if (victims) return t(struck === 'ground' ? 'smash.blast' : 'smash.direct-hit', { ...fired, victims });
  if (struck === 'nothing') return t('smash.off-edge', { ...fired, side: edgeLeftBy(landing) });
  const miss = nearestMiss(
    landing,
    standing(pumpkins).filter((other) => other !== shooter),
  );
  if (!miss) return t('smash.missed', fired);
  return t('smash.missed-beside', { ...fired, side: miss.side, nearest: entrantName(t, miss.target) });
}

function victimsOf(shots: readonly Shot[], pumpkins: readonly Pumpkin[]): (Pumpkin & { damage: number })[] {
  return pumpkins
    .map((pumpkin, seat) => ({ ...pumpkin, damage: damageTo(seat, shots) }))
    .filter(({ damage }) => damage > 0);
}
