import { between, type Dice } from '../dice.js';
import { clamp, itemAt } from '../lists.js';

/** The field in pixels. `y` counts up from the bottom of the picture. */
export const FIELD = { width: 800, height: 450, floor: 20, ceiling: 250 } as const;
const CRATER_RADIUS = 30;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** One whole height for each pixel column. */
export type Ground = readonly number[];

const MEAN_HEIGHT = 135;

export function makeGround(dice: Dice): Ground {
  const hills = wave(dice, Math.sin, between(dice, 28, 52), between(dice, 480, 900));
  const bumps = wave(dice, Math.cos, between(dice, 8, 18), between(dice, 190, 330));
  return Array.from({ length: FIELD.width }, (_, x) =>
    clamp(Math.round(MEAN_HEIGHT + hills(x) + bumps(x)), FIELD.floor, FIELD.ceiling),
  );
}

export function heightAt(ground: Ground, x: number): number {
  return itemAt(ground, Math.floor(x));
}

/** All the ground above the hole goes with it, so there is never an overhang. */
export function digCrater(ground: Ground, centre: Point): Ground {
  const dug = [...ground];
  for (let x = Math.max(0, centre.x - CRATER_RADIUS); x <= Math.min(FIELD.width - 1, centre.x + CRATER_RADIUS); x++) {
    const bottom = Math.round(centre.y - Math.sqrt(CRATER_RADIUS ** 2 - (x - centre.x) ** 2));
    dug[x] = clamp(bottom, FIELD.floor, heightAt(ground, x));
  }
  return dug;
}

function wave(
  dice: Dice,
  curve: (radians: number) => number,
  amplitude: number,
  length: number,
): (x: number) => number {
  const offset = between(dice, 1, length);
  return (x) => amplitude * curve((2 * Math.PI * (x + offset)) / length);
}
