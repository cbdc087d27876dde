import * as z from 'zod/mini';
import { itemAt } from '../lists.js';
import { sum } from '../numbers.js';
import type { Stored } from '../shapes.js';
import { centreAt, distanceBetween, fly, landingShape, PUMPKIN_RADIUS } from './ballistics.js';
import { BLAST_RADIUS, digCrater, type Ground } from './ground.js';

export const DIRECT_DAMAGE = 25;
export const BLAST_DAMAGE = 15;

/** All that a shell meets. A pumpkin's index is its seat, and one that is `out` is a pie. */
export interface Terrain {
  readonly ground: Ground;
  readonly wind: number;
  readonly pumpkins: readonly { readonly x: number; readonly out: object | boolean | null }[];
}

/** `damage` is by seat. */
export const shotShape = z.object({ seat: z.int(), landing: landingShape, damage: z.array(z.int()) });
export type Shot = Stored<typeof shotShape>;

/** What a shot would do. Shells pass through pies. */
export function traceShot({ ground, wind, pumpkins }: Terrain, seat: number, angle: number): Shot {
  const targets = pumpkins.filter(({ out }) => !out);
  const centres = targets.map(({ x }) => centreAt(ground, x));
  const landing = fly(ground, centres, { from: centreAt(ground, itemAt(pumpkins, seat).x), angle, wind });
  const damage = pumpkins.map((pumpkin) => {
    if (typeof landing.struck === 'number') return pumpkin === targets[landing.struck] ? DIRECT_DAMAGE : 0;
    if (landing.struck === 'nothing' || pumpkin.out) return 0;
    return distanceBetween(landing.at, centreAt(ground, pumpkin.x)) <= BLAST_RADIUS + PUMPKIN_RADIUS ? BLAST_DAMAGE : 0;
  });
  return { seat, landing, damage };
}

export function damageTo(seat: number, volley: readonly Shot[]): number {
  return sum(volley.map(({ damage }) => itemAt(damage, seat)));
}

export function groundAfter(ground: Ground, volley: readonly Shot[]): Ground {
  return volley.reduce((dug, { landing }) => (landing.struck === 'ground' ? digCrater(dug, landing.at) : dug), ground);
}
