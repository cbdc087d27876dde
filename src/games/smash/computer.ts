import { between, type Dice, oneOf } from '../dice.js';
import { itemAt } from '../lists.js';
import { anglesThrough, centreAt, wholeAngle } from './ballistics.js';
import { type Field, standing } from './field.js';
import type { Level, Mode, Options } from './options.js';
import { healthiest } from './places.js';
import { traceShot } from './shots.js';

/**
 * The most degrees by which it is off, at its first shot and once it has settled. Each shot halves the difference.
 * A person who has found the range keeps it only in Classic, so the computer settles closer there.
 */
const ERROR: Record<Mode, Record<Level, { readonly first: number; readonly settled: number }>> = {
  classic: { easy: { first: 5, settled: 1.1 }, hard: { first: 1.6, settled: 0.2 } },
  storm: { easy: { first: 7, settled: 3 }, hard: { first: 4, settled: 1.2 } },
};
const TRIES = 4;

/** Aims at the healthiest opponent, allowing for the wind. */
export function computerAngle(game: Field & Options, seat: number, dice: Dice): number {
  const { ground, wind, pumpkins, mode, level } = game;
  const me = itemAt(pumpkins, seat);
  const target = oneOf(dice, healthiest(standing(pumpkins).filter((other) => other !== me)));
  const hurts = (victim: number, angle: number): boolean =>
    itemAt(traceShot(game, seat, wholeAngle(angle)).damage, victim) > 0;
  const angles = anglesThrough(centreAt(ground, me.x), centreAt(ground, target.x), wind);
  const best = angles.find((angle) => hurts(pumpkins.indexOf(target), angle)) ?? itemAt(angles, 0);
  const { first, settled } = ERROR[mode][level];
  const error = settled + (first - settled) / 2 ** me.shots;
  const tries = Array.from({ length: TRIES }, () => best + (error * between(dice, -100, 100)) / 100);
  // Like a person, it sees when a shell would come down on its own head.
  return wholeAngle(tries.find((angle) => !hurts(seat, angle)) ?? best);
}
