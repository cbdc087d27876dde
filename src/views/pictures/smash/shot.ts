import { itemAt } from '../../../games/lists.js';
import { centreAt, pathOf } from '../../../games/smash/ballistics.js';
import { BLAST_RADIUS } from '../../../games/smash/ground.js';
import { damageTo, type Shot } from '../../../games/smash/shots.js';
import { SHOT_MS } from '../../../games/smash/smash.js';
import type { Pen } from '../art.js';
import type { Cel, PlacedStamp } from '../cel.js';
import { drawScene } from './field.js';
import { onPicture } from './landscape.js';
import { COSTUME_COLOURS } from './sprites.js';
import { damageStamp, dotStamp, fireballStamp, pointerStamp, shellStamp } from './stamps.js';
import type { Scene, VolleySubject } from './subject.js';
import { visibleDots } from './trails.js';

const FLIGHT_CELS = 18;
/** The fireball in each cel, as a share of the blast that is counted. */
const FIREBALL = [0.5, 0.85, 1, 1, 0.7, 0.35];
/** Craters and pies appear behind the fireballs at their largest. */
const CRATER_CEL = 2;
const BLAST_CEL_MS = 80;
const OPENING_MS = 200;
const DAMAGE_MS = 440;
const FLIGHT_CEL_MS = (SHOT_MS - OPENING_MS - DAMAGE_MS - FIREBALL.length * BLAST_CEL_MS) / FLIGHT_CELS;

/** Flight, blast, crater, damage, and last the true field. All the shells land at once, as they do in the rules. */
export function shotCels(subject: VolleySubject): Cel[] {
  const before = (pen: Pen): void => drawScene(pen, subject.before);
  const after = (pen: Pen): void => drawScene(pen, subject.after);
  const cels: Cel[] = [{ delayMs: OPENING_MS, backdrop: before, stamps: [] }];
  const dots: PlacedStamp[] = [];
  for (let cel = 0; cel < FLIGHT_CELS; cel++) {
    const flights = subject.volley.map((shot) => flightIn(cel, shot, subject.before));
    dots.push(...flights.flatMap((flight) => flight.dots));
    cels.push({ delayMs: FLIGHT_CEL_MS, backdrop: before, stamps: [...dots, ...flights.map(({ shell }) => shell)] });
  }
  for (const [cel, delayMs] of [...FIREBALL.map(() => BLAST_CEL_MS), DAMAGE_MS].entries()) {
    const fireballs = fireballsIn(cel, subject.volley);
    cels.push(
      cel < CRATER_CEL
        ? { delayMs, backdrop: before, stamps: [...dots, ...fireballs] }
        : { delayMs, backdrop: after, stamps: [...fireballs, ...damageIn(cel, subject)] },
    );
  }
  return [...cels, { delayMs: BLAST_CEL_MS, backdrop: after, stamps: [] }];
}

/** The dots that a shell leaves in this cel, and the shell. Above the picture, it is followed along the top edge. */
function flightIn(
  cel: number,
  { seat, landing: { flight } }: Shot,
  { figures }: Scene,
): { dots: PlacedStamp[]; shell: PlacedStamp } {
  const colour = COSTUME_COLOURS[itemAt(figures, seat).costume];
  const tickAfter = (cels: number): number => (flight.ticks * cels) / FLIGHT_CELS;
  const { x, y } = onPicture(pathOf(flight)(tickAfter(cel + 1)));
  return {
    dots: visibleDots(flight, tickAfter(cel), tickAfter(cel + 1)).map((dot) => ({ ...dot, stamp: dotStamp(colour) })),
    shell: y < 0 ? { x, y: 12, stamp: pointerStamp(colour) } : { x, y, stamp: shellStamp(colour) },
  };
}

function fireballsIn(cel: number, volley: readonly Shot[]): PlacedStamp[] {
  const share = FIREBALL[cel];
  return volley.flatMap(({ landing: { at, struck } }) =>
    share && struck !== 'nothing' ? { ...onPicture(at), stamp: fireballStamp(BLAST_RADIUS * share) } : [],
  );
}

function damageIn(cel: number, { before, volley }: VolleySubject): PlacedStamp[] {
  return before.figures.flatMap(({ x }, seat) => {
    const damage = damageTo(seat, volley);
    const y = onPicture(centreAt(before.ground, x)).y - 54 - 6 * cel;
    return damage > 0 ? { x, y, stamp: damageStamp(damage) } : [];
  });
}
