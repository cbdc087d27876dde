import type { Daily } from '../../games/daily/daily.js';
import { landed } from '../../games/daily/daily.js';
import { MOST_SHOTS, standingTargets, terrainOf } from '../../games/daily/puzzle.js';
import { itemAt } from '../../games/lists.js';
import type { Translator } from '../../text/translator.js';
import type { Picture } from '../page.js';
import type { Figure, Scene } from '../pictures/smash/subject.js';
import { windSign } from '../smash/wind.js';

export function dailyPicture(t: Translator, state: Daily): Picture {
  const { phase, puzzle, lastShot } = state;
  const offsets = standingTargets(puzzle).map((x) => x - itemAt(puzzle.pumpkins, puzzle.seat).x);
  const alt = t('daily.alt', { left: offsets.filter((x) => x < 0).length, right: offsets.filter((x) => x > 0).length });
  if (phase !== 'flying' || !lastShot) return { subject: { kind: 'field', scene: sceneOf(t, state) }, alt };
  const before = { ...sceneOf(t, state), trails: [] };
  const after = { ...sceneOf(t, { ...landed(state), phase }), tally: before.tally };
  // Targets have no health to lose.
  const volley = [{ ...lastShot, damage: lastShot.damage.map(() => 0) }];
  return { subject: { kind: 'field', scene: after }, animation: { kind: 'shot', before, volley, after }, alt };
}

function sceneOf(t: Translator, { phase, puzzle, angle, lastShot, hits }: Daily): Scene {
  const { ground, pumpkins, seat } = puzzle;
  const isAiming = phase === 'aiming';
  const figures = pumpkins.map(
    ({ x, out }, index): Figure =>
      index === seat
        ? { x, costume: 'captain', isPie: false, angle, mark: isAiming ? 'turn' : undefined }
        : { x, costume: 'plain', isPie: out },
  );
  return {
    ground,
    figures,
    trails: lastShot ? [{ seat, flight: lastShot.landing.flight }] : [],
    wind: isAiming ? windSign(t, terrainOf(puzzle).wind) : undefined,
    tally: { hits, shots: MOST_SHOTS },
  };
}
