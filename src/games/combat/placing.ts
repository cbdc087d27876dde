import type { Player } from '../players.js';
import type { Placing } from '../rules.js';
import { opposite, type Side } from '../sides.js';
import { type Bout, replay } from './fight.js';
import { chanceOf } from './odds.js';

/** A win is an upset when its chance was below this. */
export const UPSET_CHANCE = 0.35;

export function placingAfter(bouts: readonly Bout[], player: Player, side: Side, winner: Side): Omit<Placing, 'score'> {
  const [upset] = bouts
    .filter((bout) => replay(bout).winner === side)
    .map(({ fighters }) => ({
      fighter: fighters[side],
      opponent: fighters[opposite(side)],
      chance: chanceOf(fighters, side),
    }))
    .filter(({ chance }) => chance < UPSET_CHANCE)
    .sort((a, b) => a.chance - b.chance);
  return { player, place: side === winner ? 1 : 2, fighters: bouts.map(({ fighters }) => fighters[side]), upset };
}
