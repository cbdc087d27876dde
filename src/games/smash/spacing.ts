import { between, type Dice, shuffled } from '../dice.js';
import { sum } from '../numbers.js';
import { PUMPKIN_RADIUS } from './ballistics.js';
import { BLAST_RADIUS, FIELD_SIZE } from './ground.js';

const EDGE_MARGIN = 50;
const WIDEST_SPAN = FIELD_SIZE.width - 2 * EDGE_MARGIN;
const NARROWEST_SPAN = 380;
/** So that the fireball of a direct hit touches no second pumpkin. */
const LEAST_GAP = 2 * PUMPKIN_RADIUS + BLAST_RADIUS + 2;

/** Where two to six pumpkins stand, from left to right. Their gaps run from narrow to wide, in any order. */
export function spreadOut(dice: Dice, pumpkins: number): number[] {
  const gaps = pumpkins - 1;
  const span = between(dice, Math.min(WIDEST_SPAN, NARROWEST_SPAN + (gaps - 1) * LEAST_GAP), WIDEST_SPAN);
  const left = EDGE_MARGIN + between(dice, 0, WIDEST_SPAN - span);
  const shares = shuffled(
    dice,
    Array.from({ length: gaps }, (_, rank) => 100 * rank + between(dice, 1, 100)),
  );
  const spare = span - gaps * LEAST_GAP;
  return Array.from({ length: pumpkins }, (_, seat) =>
    Math.round(left + seat * LEAST_GAP + (spare * sum(shares.slice(0, seat))) / sum(shares)),
  );
}
