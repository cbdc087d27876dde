import { between, type Dice } from '../dice.js';

/** A wind is a whole number of arrows, from minus this to plus this. A positive one blows to the right. */
const STRONGEST_WIND = 3;

/** The push of one arrow, as a share of gravity. */
export const PUSH_PER_ARROW = 0.024;

/** Any wind but the one before. */
export function nextWind(dice: Dice, before: number): number {
  const wind = between(dice, -STRONGEST_WIND, STRONGEST_WIND - 1);
  return wind < before ? wind : wind + 1;
}
