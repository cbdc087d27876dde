import { strongestFirst } from '../combat/odds.js';
import type { FighterId } from '../combat/roster.js';
import { between, type Dice, oneOf } from '../dice.js';
import { itemAt } from '../lists.js';

/** What both players can see. The opponent's secret pick is not part of it. */
export interface Position {
  readonly mine: readonly FighterId[];
  readonly theirs: readonly FighterId[];
  /** This bout's stake, then those still to come. */
  readonly stakes: readonly number[];
}

/** One pick in this many strays to the next fighter up or down, so that the computer cannot be read. */
const STRAY_ODDS = 5;

/** Spends its best fighter on the highest stake left, its second best on the next, and so on. */
export function computerPick({ mine, theirs, stakes }: Position, dice: Dice): FighterId {
  const bestFirst = strongestFirst(mine, theirs);
  const rank = stakes.filter((stake) => stake > itemAt(stakes, 0)).length;
  if (between(dice, 1, STRAY_ODDS) > 1) return itemAt(bestFirst, rank);
  const neighbours = bestFirst.filter((_, other) => Math.abs(other - rank) === 1);
  return oneOf(dice, neighbours);
}
