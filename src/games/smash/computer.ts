import { between, type Dice, oneOf } from '../dice.js';
import { itemAt } from '../lists.js';
import { clamp } from '../numbers.js';
import { anglesThrough, centreAt, distanceBetween, MAX_ANGLE } from './ballistics.js';
import { BLAST_RADIUS, type Field, standing, traceShot } from './field.js';

/** The least and most degrees by which each shot is off: it misses at first, closes in, and is never perfect. */
const ERROR_BY_SHOT: readonly (readonly [number, number])[] = [
  [4, 9],
  [1, 5],
  [0, 3],
  [0, 2],
];

/** Aims at the nearest opponent, like a person would. */
export function computerAngle(field: Field, seat: number, dice: Dice): number {
  const me = itemAt(field.pumpkins, seat);
  const opponents = standing(field.pumpkins).filter((other) => other !== me);
  const nearest = opponents.reduce((a, b) => (Math.abs(b.x - me.x) < Math.abs(a.x - me.x) ? b : a));
  const target = centreAt(field.ground, nearest.x);
  const missBy = (angle: number): number => distanceBetween(traceShot(field, seat, angle).landing.at, target);
  const angles = anglesThrough(centreAt(field.ground, me.x), target);
  const best = angles.find((angle) => missBy(angle) <= BLAST_RADIUS) ?? itemAt(angles, 0);
  const [least, most] = itemAt(ERROR_BY_SHOT, Math.min(me.shots, ERROR_BY_SHOT.length - 1));
  return clamp(best + oneOf(dice, [-1, 1]) * between(dice, least, most), 0, MAX_ANGLE);
}
