import * as z from 'zod/mini';
import { between, type Dice } from '../dice.js';
import { itemAt } from '../lists.js';
import { clamp } from '../numbers.js';
import type { Stored } from '../shapes.js';

/** The field in pixels. `y` counts up from the bottom of the picture. */
export const FIELD_SIZE = { width: 800, height: 450, floor: 20, ceiling: 250 } as const;
/** Of the fireball, and of the crater that it leaves. */
export const BLAST_RADIUS = 30;

export const pointShape = z.object({ x: z.number(), y: z.number() });
export type Point = Stored<typeof pointShape>;

/** One whole height for each pixel column. */
export const groundShape = z.array(z.number()).check(z.length(FIELD_SIZE.width));

export type Ground = Stored<typeof groundShape>;

const MEAN_HEIGHT = 135;

export function makeGround(dice: Dice): Ground {
  const hills = wave(dice, Math.sin, between(dice, 28, 52), between(dice, 480, 900));
  const bumps = wave(dice, Math.cos, between(dice, 8, 18), between(dice, 190, 330));
  return Array.from({ length: FIELD_SIZE.width }, (_, x) =>
    clamp(Math.round(MEAN_HEIGHT + hills(x) + bumps(x)), FIELD_SIZE.floor, FIELD_SIZE.ceiling),
  );
}

export function heightAt(ground: Ground, x: number): number {
  return itemAt(ground, Math.floor(x));
}

/** All the ground above the hole goes with it, so there is never an overhang. */
export function digCrater(ground: Ground, centre: Point): Ground {
  const dug = [...ground];
  for (
    let x = Math.max(0, centre.x - BLAST_RADIUS);
    x <= Math.min(FIELD_SIZE.width - 1, centre.x + BLAST_RADIUS);
    x++
  ) {
    const bottom = Math.round(centre.y - Math.sqrt(BLAST_RADIUS ** 2 - (x - centre.x) ** 2));
    dug[x] = clamp(bottom, FIELD_SIZE.floor, heightAt(ground, x));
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
