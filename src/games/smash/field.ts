import * as z from 'zod/mini';
import { type Dice, shuffled } from '../dice.js';
import { itemAt } from '../lists.js';
import { playerShape } from '../players.js';
import type { Stored } from '../shapes.js';
import { flightShape } from './ballistics.js';
import { groundShape, makeGround } from './ground.js';
import { spreadOut } from './spacing.js';

export const AVATARS = ['batman', 'joker', 'mr-angry', 'mike-wazowski', 'captain', 'casper'] as const;
export type Avatar = (typeof AVATARS)[number];

export const FULL_HEALTH = 100;

export const entrantShape = z.object({ player: playerShape, avatar: z.enum(AVATARS) });
export type Entrant = Stored<typeof entrantShape>;

/** `order` grows through the game. Pumpkins that go out together share it. */
const outShape = z.object({ order: z.int(), round: z.int(), why: z.enum(['smashed', 'rotted', 'idle', 'left']) });
export type Out = Stored<typeof outShape>;

export const pumpkinShape = z.extend(entrantShape, {
  x: z.int(),
  /** The last blow may take it below 0. */
  health: z.int(),
  /** Damage done to others. */
  dealt: z.int(),
  angle: z.int(),
  shots: z.int(),
  lastFlight: z.nullable(flightShape),
  /** The most that its player has done in this turn. */
  did: z.enum(['nothing', 'click', 'aim', 'fire']),
  /** Turns in a row without a click. */
  idleTurns: z.int(),
  out: z.nullable(outShape),
});
export type Pumpkin = Stored<typeof pumpkinShape>;

export const fieldShape = z.object({
  ground: groundShape,
  wind: z.int(),
  /** From left to right, which is also the order of play. A pumpkin's index is its seat. */
  pumpkins: z.array(pumpkinShape),
});
export type Field = Stored<typeof fieldShape>;

const FRESH = {
  health: FULL_HEALTH,
  dealt: 0,
  shots: 0,
  lastFlight: null,
  did: 'nothing',
  idleTurns: 0,
  out: null,
} as const;

export function makeField(entrants: readonly Entrant[], dice: Dice): Field {
  const places = spreadOut(dice, entrants.length);
  const pumpkins = shuffled(dice, entrants).map((entrant, seat): Pumpkin => {
    const x = itemAt(places, seat);
    return { ...entrant, ...FRESH, x, angle: 2 * seat < entrants.length ? 75 : 105 };
  });
  return { ground: makeGround(dice), wind: 0, pumpkins };
}

export function standing(pumpkins: readonly Pumpkin[]): Pumpkin[] {
  return pumpkins.filter(({ out }) => !out);
}

export function hurt(
  pumpkins: readonly Pumpkin[],
  damageTo: (pumpkin: Pumpkin, seat: number) => number,
  cause: Omit<Out, 'order'>,
): Pumpkin[] {
  const order = pumpkins.length - standing(pumpkins).length;
  return pumpkins.map((pumpkin, seat) => {
    if (pumpkin.out) return pumpkin;
    const health = pumpkin.health - damageTo(pumpkin, seat);
    return { ...pumpkin, health, out: health <= 0 ? { order, ...cause } : null };
  });
}
