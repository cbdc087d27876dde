import * as z from 'zod/mini';
import type { Dice } from '../dice.js';
import { between, oneOf, seededDice } from '../dice.js';
import { itemAt } from '../lists.js';
import type { Stored } from '../shapes.js';
import { anglesThrough, centreAt, wholeAngle } from '../smash/ballistics.js';
import { groundShape, makeGround } from '../smash/ground.js';
import type { Shot, Terrain } from '../smash/shots.js';
import { groundAfter, traceShot } from '../smash/shots.js';
import { spreadOut } from '../smash/spacing.js';

export const MOST_SHOTS = 10;
export const TARGETS = 3;
/** 1 January 2027, in days since the epoch. */
const FIRST_DAY = 20_819;
const WINDS = [-3, -2, -1, 1, 2, 3];
/** With gentler changes, or with every target on one side, a usual player clears over nine days in ten. */
const LEAST_SWING = 4;

export const puzzleShape = z.object({
  ground: groundShape,
  /** From left to right. `out` is a target that is down. */
  pumpkins: z.array(z.object({ x: z.int(), out: z.boolean() })),
  /** The player's own pumpkin. */
  seat: z.int(),
  /** One for each shot that is left, the next one first. */
  winds: z.array(z.int()),
});

export type Puzzle = Stored<typeof puzzleShape>;

export function puzzleNumber(day: number): number {
  return day - FIRST_DAY + 1;
}

/** The first field of that day's dice that can be done with a shot for each target. */
export function puzzleFor(day: number): Puzzle {
  const dice = seededDice(String(day), 'daily');
  for (;;) {
    const puzzle = drawPuzzle(dice);
    if (solutionOf(puzzle, TARGETS)) return puzzle;
  }
}

export function terrainOf({ ground, pumpkins, winds: [wind = 0] }: Puzzle): Terrain {
  return { ground, pumpkins, wind };
}

export function shotAt(puzzle: Puzzle, angle: number): Shot {
  return traceShot(terrainOf(puzzle), puzzle.seat, angle);
}

/** Any damage downs a target, and none harms the player. */
export function afterShot({ ground, pumpkins, seat, winds }: Puzzle, shot: Shot): Puzzle {
  return {
    ground: groundAfter(ground, [shot]),
    pumpkins: pumpkins.map(({ x, out }, index) => ({
      x,
      out: out || (index !== seat && itemAt(shot.damage, index) > 0),
    })),
    seat,
    winds: winds.slice(1),
  };
}

/** Where each stands. */
export function standingTargets({ pumpkins, seat }: Puzzle): number[] {
  return pumpkins.filter(({ out }, index) => !out && index !== seat).map(({ x }) => x);
}

export function targetsLeft(puzzle: Puzzle): number {
  return standingTargets(puzzle).length;
}

/** Angles that clear the field in so many shots, each of which downs something. */
export function solutionOf(puzzle: Puzzle, shots: number): number[] | undefined {
  if (targetsLeft(puzzle) === 0) return [];
  for (const angle of shots > 0 ? promisingAngles(puzzle) : []) {
    const shot = shotAt(puzzle, angle);
    const rest = isHit(puzzle, shot) && solutionOf(afterShot(puzzle, shot), shots - 1);
    if (rest) return [angle, ...rest];
  }
  return undefined;
}

export function isHit({ seat }: Puzzle, { damage }: Shot): boolean {
  return damage.some((taken, index) => taken > 0 && index !== seat);
}

/** The lob and the flat shot at each target. */
function promisingAngles(puzzle: Puzzle): number[] {
  const { ground, pumpkins, wind } = terrainOf(puzzle);
  const from = centreAt(ground, itemAt(pumpkins, puzzle.seat).x);
  return standingTargets(puzzle).flatMap((x) => anglesThrough(from, centreAt(ground, x), wind).map(wholeAngle));
}

function drawPuzzle(dice: Dice): Puzzle {
  const winds = [oneOf(dice, WINDS)];
  while (winds.length < MOST_SHOTS)
    winds.push(
      oneOf(
        dice,
        WINDS.filter((wind) => Math.abs(wind - itemAt(winds, -1)) >= LEAST_SWING),
      ),
    );
  const pumpkins = spreadOut(dice, TARGETS + 1).map((x) => ({ x, out: false }));
  return { ground: makeGround(dice), pumpkins, seat: between(dice, 1, TARGETS - 1), winds };
}
