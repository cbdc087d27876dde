import * as z from 'zod/mini';
import { between, type Dice, shuffled } from '../dice.js';
import { itemAt } from '../lists.js';
import { playerShape } from '../players.js';
import type { Stored } from '../shapes.js';
import { centreAt, distanceBetween, flightShape, fly, landingShape } from './ballistics.js';
import { digCrater, FIELD_SIZE, makeGround } from './ground.js';

export const AVATARS = ['batman', 'joker', 'mr-angry', 'mike-wazowski', 'captain', 'casper'] as const;
export type Avatar = (typeof AVATARS)[number];

export const FULL_HEALTH = 100;
export const DIRECT_DAMAGE = 25;
export const BLAST_DAMAGE = 15;
/** From where the shell strikes the ground to a pumpkin's centre. */
export const BLAST_RADIUS = 52;

const EDGE_MARGIN = 72;
const SEAT_JITTER = 6;

export const entrantShape = z.object({ player: playerShape, avatar: z.enum(AVATARS) });
export type Entrant = Stored<typeof entrantShape>;

const pumpkinShape = z.extend(entrantShape, {
  x: z.int(),
  health: z.int(),
  angle: z.int(),
  shots: z.int(),
  lastFlight: z.nullable(flightShape),
  /** Turns in a row without a click. */
  idleTurns: z.int(),
  /** `order` grows through the game. Pumpkins that go out together share it. */
  out: z.nullable(z.object({ order: z.int(), why: z.enum(['smashed', 'rotted', 'idle', 'left']) })),
});
export type Pumpkin = Stored<typeof pumpkinShape>;

export const fieldShape = z.object({
  ground: z.array(z.number()).check(z.length(FIELD_SIZE.width)),
  /** From left to right, which is also the order of play. A pumpkin's index is its seat. */
  pumpkins: z.array(pumpkinShape),
});
export type Field = Stored<typeof fieldShape>;

/** `damage` is by seat. */
export const shotShape = z.object({ seat: z.int(), landing: landingShape, damage: z.array(z.int()) });
export type Shot = Stored<typeof shotShape>;

export function makeField(entrants: readonly Entrant[], dice: Dice): Field {
  // Few players get room to stand anywhere near their side; six need the whole field.
  const margin = entrants.length > 3 ? EDGE_MARGIN : between(dice, EDGE_MARGIN, 2 * EDGE_MARGIN);
  const spacing = (FIELD_SIZE.width - 2 * margin) / (entrants.length - 1);
  const pumpkins = shuffled(dice, entrants).map((entrant, seat): Pumpkin => {
    const x = Math.round(margin + seat * spacing) + between(dice, -SEAT_JITTER, SEAT_JITTER);
    const angle = x < FIELD_SIZE.width / 2 ? 75 : 105;
    return { ...entrant, x, health: FULL_HEALTH, angle, shots: 0, lastFlight: null, idleTurns: 0, out: null };
  });
  return { ground: makeGround(dice), pumpkins };
}

export function standing(pumpkins: readonly Pumpkin[]): Pumpkin[] {
  return pumpkins.filter(({ out }) => !out);
}

/** What a shot would do. Shells pass through pies. */
export function traceShot({ ground, pumpkins }: Field, seat: number, angle: number): Shot {
  const targets = standing(pumpkins);
  const centres = targets.map(({ x }) => centreAt(ground, x));
  const landing = fly(ground, centres, centreAt(ground, itemAt(pumpkins, seat).x), angle);
  const damage = pumpkins.map((pumpkin) => {
    if (typeof landing.struck === 'number') return pumpkin === targets[landing.struck] ? DIRECT_DAMAGE : 0;
    if (landing.struck === 'nothing' || pumpkin.out) return 0;
    return distanceBetween(landing.at, centreAt(ground, pumpkin.x)) <= BLAST_RADIUS ? BLAST_DAMAGE : 0;
  });
  return { seat, landing, damage };
}

export function landShot({ ground, pumpkins }: Field, { seat, landing, damage }: Shot): Field {
  const shooter = itemAt(pumpkins, seat);
  const { flight } = landing;
  const fired = pumpkins.with(seat, { ...shooter, angle: flight.angle, shots: shooter.shots + 1, lastFlight: flight });
  return {
    ground: landing.struck === 'ground' ? digCrater(ground, landing.at) : ground,
    pumpkins: hurt(fired, (victim) => itemAt(damage, victim), 'smashed'),
  };
}

export function hurt(
  pumpkins: readonly Pumpkin[],
  damageTo: (seat: number) => number,
  why: NonNullable<Pumpkin['out']>['why'],
): Pumpkin[] {
  const order = pumpkins.length - standing(pumpkins).length;
  return pumpkins.map((pumpkin, seat) => {
    if (pumpkin.out) return pumpkin;
    const health = Math.max(0, pumpkin.health - damageTo(seat));
    return { ...pumpkin, health, out: health === 0 ? { order, why } : null };
  });
}

/** 1 for the last one standing, or for all of the last ones if they fell together. */
export function placeOf(pumpkin: Pumpkin, pumpkins: readonly Pumpkin[]): number {
  const lasted = ({ out }: Pumpkin): number => out?.order ?? pumpkins.length;
  return 1 + pumpkins.filter((other) => lasted(other) > lasted(pumpkin)).length;
}
