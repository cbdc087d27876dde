import { itemAt } from '../../games/lists.js';
import { pathOf } from '../../games/smash/ballistics.js';
import type { Pumpkin } from '../../games/smash/field.js';
import { leadersOf } from '../../games/smash/places.js';
import { landed } from '../../games/smash/rounds.js';
import { damageTo } from '../../games/smash/shots.js';
import { onTurn, type StartedSmash } from '../../games/smash/turns.js';
import type { Translator } from '../../text/translator.js';
import type { Picture } from '../page.js';
import type { Figure, Scene } from '../pictures/smash/subject.js';
import { avatarName, entrantLabels } from './avatars.js';
import { windSign } from './wind.js';

export function fieldPicture(t: Translator, state: StartedSmash): Picture {
  return { subject: { kind: 'field', scene: sceneOf(t, state) }, alt: fieldAlt(t, state.pumpkins) };
}

/** It rests only on what the volley found, so that no click meanwhile changes it and cuts the animation short. */
export function volleyPicture(t: Translator, state: StartedSmash, found: readonly Pumpkin[]): Picture {
  const { volley } = state;
  const before = { ...sceneOf(t, { ...state, pumpkins: found }), trails: [], wind: undefined };
  const figures = before.figures.map((figure, seat): Figure => {
    const health = Math.max(0, itemAt(found, seat).health - damageTo(seat, volley));
    return {
      ...figure,
      isPie: health === 0,
      isCrowned: figure.isCrowned && health > 0,
      plate: figure.plate && { ...figure.plate, health },
    };
  });
  const after = { ...before, ground: landed(state).ground, figures, trails: trailsOf(state) };
  return {
    subject: { kind: 'field', scene: after },
    animation: { kind: 'shot', before, volley, after },
    alt: fieldAlt(t, found),
  };
}

export function sceneOf(t: Translator, state: StartedSmash): Scene {
  const { ground, pumpkins, mode, phase } = state;
  const names = entrantLabels(t, pumpkins);
  const leaders = leadersOf(pumpkins);
  const aiming = phase === 'aiming' ? onTurn(state) : [];
  const figures = pumpkins.map((pumpkin, seat): Figure => {
    const { x, avatar, out, angle, health } = pumpkin;
    const plate = { name: itemAt(names, seat), health: Math.max(0, health) };
    const figure = { x, costume: avatar, isPie: out !== null, angle, plate, isCrowned: leaders.includes(pumpkin) };
    return aiming.includes(pumpkin) ? { ...figure, ...aimingMarks(state, pumpkin) } : figure;
  });
  return { ground, figures, trails: trailsOf(state), wind: mode === 'storm' ? windSign(t, state.wind) : undefined };
}

export function fieldAlt(t: Translator, pumpkins: readonly Pumpkin[]): string {
  const leaders = leadersOf(pumpkins);
  const row = pumpkins.map((pumpkin) =>
    t('smash.pumpkin-alt', {
      name: avatarName(t, pumpkin.avatar),
      health: Math.max(0, pumpkin.health),
      isCrowned: leaders.includes(pumpkin),
    }),
  );
  return t('smash.field-alt', { pumpkins: row.join('; ') });
}

function trailsOf({ volley }: StartedSmash): Scene['trails'] {
  return volley.map(({ seat, landing }) => ({ seat, flight: landing.flight }));
}

function aimingMarks({ mode }: StartedSmash, { player, did, lastFlight }: Pumpkin): Pick<Figure, 'mark' | 'cross'> {
  if (mode === 'classic') return { mark: 'turn', cross: lastFlight ? pathOf(lastFlight)(lastFlight.ticks) : undefined };
  // A computer aims only as the volley leaves.
  return player.isComputer ? {} : { mark: did === 'fire' ? 'locked' : 'aiming' };
}
