import * as z from 'zod/mini';
import { clamp } from '../numbers.js';
import type { Stored } from '../shapes.js';
import { FIELD_SIZE, type Ground, heightAt, type Point, pointShape } from './ground.js';
import { PUSH_PER_ARROW } from './wind.js';

export const PUMPKIN_RADIUS = 24;

/** Degrees: 0 is right, 90 straight up, 180 left. */
export const MAX_ANGLE = 180;

/** How far a 45° shot carries over level ground. */
const RANGE = 900;
/** Pixels a tick. Even after the longest fall a shell moves under a pixel a tick, so it can pass through nothing. */
const MUZZLE_SPEED = 0.7;
const GRAVITY = MUZZLE_SPEED ** 2 / RANGE;
const OPEN_SKY = FIELD_SIZE.ceiling + 2 * PUMPKIN_RADIUS;

export const flightShape = z.object({ from: pointShape, angle: z.number(), wind: z.int(), ticks: z.int() });
export type Flight = Stored<typeof flightShape>;
type Launch = Omit<Flight, 'ticks'>;

export const landingShape = z.object({
  flight: flightShape,
  at: pointShape,
  /** The index of the target that was hit, or what else ended the flight. */
  struck: z.union([z.int(), z.enum(['ground', 'nothing'])]),
});
export type Landing = Stored<typeof landingShape>;

export function centreAt(ground: Ground, x: number): Point {
  return { x, y: heightAt(ground, x) + PUMPKIN_RADIUS - 4 };
}

export function distanceBetween(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function pathOf({ from, angle, wind }: Launch): (tick: number) => Point {
  const radians = (angle * Math.PI) / 180;
  const across = MUZZLE_SPEED * Math.cos(radians);
  const up = MUZZLE_SPEED * Math.sin(radians);
  return (tick) => {
    const fall = (GRAVITY * tick * tick) / 2;
    return { x: from.x + across * tick + wind * PUSH_PER_ARROW * fall, y: from.y + up * tick - fall };
  };
}

/** A target at `from` is the shooter, who can be hit only once the shell has left it. */
export function fly(ground: Ground, targets: readonly Point[], launch: Launch): Landing {
  const { from } = launch;
  const positionAt = pathOf(launch);
  let hasLeftGun = false;
  let ticks = 0;
  for (let shell = from; ; ) {
    // In open sky a shell cannot meet anything in fewer ticks than it is pixels away.
    ticks += Math.max(1, Math.floor(Math.min(shell.y - OPEN_SKY, shell.x, FIELD_SIZE.width - shell.x)));
    shell = positionAt(ticks);
    hasLeftGun ||= distanceBetween(shell, from) > PUMPKIN_RADIUS;
    const struck = obstacleAt(shell, ground, targets, hasLeftGun ? undefined : from.x);
    if (struck !== undefined) {
      return { flight: { ...launch, ticks }, at: { x: Math.round(shell.x), y: Math.round(shell.y) }, struck };
    }
  }
}

/** The lob and the flat shot that would pass through `to` if nothing were in the way. They are not rounded. */
export function anglesThrough(from: Point, to: Point, wind: number): number[] {
  // Wind and gravity add up to one slanted pull, so this is the problem without wind, tilted.
  const tilt = Math.atan(wind * PUSH_PER_ARROW);
  const [cos, sin] = [Math.cos(tilt), Math.sin(tilt)];
  const across = (to.x - from.x) * cos + (to.y - from.y) * sin;
  const up = (to.y - from.y) * cos - (to.x - from.x) * sin;
  const range = RANGE * cos;
  const spare = Math.sqrt(Math.max(0, range ** 2 - across ** 2 - 2 * range * up));
  return [range + spare, range - spare].map((rise) => ((Math.atan2(Math.max(0, rise), across) + tilt) * 180) / Math.PI);
}

export function wholeAngle(degrees: number): number {
  return clamp(Math.round(degrees), 0, MAX_ANGLE);
}

function obstacleAt(
  shell: Point,
  ground: Ground,
  targets: readonly Point[],
  sparedX: number | undefined,
): Landing['struck'] | undefined {
  if (shell.x < 0 || shell.x >= FIELD_SIZE.width) return 'nothing';
  const hit = targets.findIndex(
    (target) => target.x !== sparedX && (shell.x - target.x) ** 2 + (shell.y - target.y) ** 2 <= PUMPKIN_RADIUS ** 2,
  );
  if (hit >= 0) return hit;
  return shell.y <= heightAt(ground, shell.x) ? 'ground' : undefined;
}
