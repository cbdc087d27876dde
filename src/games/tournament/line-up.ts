import * as z from 'zod/mini';
import { chanceOf, strongestFirst } from '../combat/odds.js';
import { FIGHTER_IDS, type FighterId } from '../combat/roster.js';
import { POINTS_TO_WIN, STAKES } from '../combat/stakes.js';
import { between, type Dice, shuffled } from '../dice.js';
import { itemAt } from '../lists.js';
import type { Stored } from '../shapes.js';
import { bySide, type Pair } from '../sides.js';

const fighterShape = z.enum(FIGHTER_IDS);

/** Five different fighters, for the stakes 5 down to 1. */
export const lineUpShape = z.array(fighterShape);
export type LineUp = Stored<typeof lineUpShape>;

/** A line-up that is being made. */
export const draftShape = z.array(z.nullable(fighterShape));
export type Draft = Stored<typeof draftShape>;

export const LINE_UP_STAKES = STAKES.toReversed();
export const EMPTY_DRAFT: Draft = LINE_UP_STAKES.map(() => null);

const COMPUTER_SWAPS = 2;

/** A fighter who is placed is taken off. Any other takes the highest empty stake, or else the lowest. */
export function toggled(draft: Draft, fighter: FighterId): Draft {
  if (draft.includes(fighter)) return draft.map((placed) => (placed === fighter ? null : placed));
  return draft.with(draft.indexOf(null), fighter);
}

/** Whoever sets none keeps their last. Stakes that are still empty are filled at random. */
export function completed(draft: Draft, last: LineUp | null, dice: Dice): LineUp {
  if (last && draft.every((fighter) => fighter === null)) return last;
  const spare = shuffled(
    dice,
    FIGHTER_IDS.filter((fighter) => !draft.includes(fighter)),
  );
  return draft.map((fighter, index) => fighter ?? itemAt(spare, draft.slice(0, index).filter((one) => !one).length));
}

/** The strongest on the highest stakes, with two pairs of neighbours swapped so that it cannot be read. */
export function computerLineUp(dice: Dice): LineUp {
  const order = strongestFirst(FIGHTER_IDS, FIGHTER_IDS);
  for (let swap = 0; swap < COMPUTER_SWAPS; swap++) {
    const at = between(dice, 0, order.length - 2);
    order.splice(at, 2, itemAt(order, at + 1), itemAt(order, at));
  }
  return order.slice(0, STAKES.length);
}

/** From the 1-point stake upwards, as they are fought. */
export function pairingsOf(lineUps: Pair<LineUp>): Pair<FighterId>[] {
  return STAKES.map((stake) => bySide((side) => itemAt(lineUps[side], -stake)));
}

/** Side 0's exact chance to reach the winning points first, which is to have them after all five bouts. */
export function matchChance(lineUps: Pair<LineUp>): number {
  const pairings = pairingsOf(lineUps);
  const from = (bout: number, points: number): number => {
    const fighters = pairings[bout];
    if (!fighters) return Number(points >= POINTS_TO_WIN);
    const chance = chanceOf(fighters, 0);
    return chance * from(bout + 1, points + itemAt(STAKES, bout)) + (1 - chance) * from(bout + 1, points);
  };
  return from(0, 0);
}
