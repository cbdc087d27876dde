import * as z from 'zod/mini';
import { type Bout, replay } from '../combat/fight.js';
import { pointsOf, winnerOnPoints } from '../combat/stakes.js';
import { type Dice, shuffled } from '../dice.js';
import { itemAt } from '../lists.js';
import { pairShape, type Stored, sideShape } from '../shapes.js';
import type { Pair, Side } from '../sides.js';
import { type LineUp, lineUpShape, pairingsOf } from './line-up.js';

export const tieShape = z.object({
  /** Indexes of entrants. The second is null in a bye. */
  entrants: z.tuple([z.int(), z.nullable(z.int())]),
  /** Set when its round is fought. */
  winner: z.optional(sideShape),
  /** Absent from a bye or a walkover. `winners` has a side for each bout. */
  fought: z.optional(z.object({ lineUps: pairShape(lineUpShape), seed: z.string(), winners: z.array(sideShape) })),
});

/** One pairing in a round. Players call it a match, which in the code is the whole tournament. */
export type Tie = Stored<typeof tieShape>;
export type FoughtTie = NonNullable<Tie['fought']>;

export function bracketSize(entrants: number): number {
  return 2 ** Math.ceil(Math.log2(entrants));
}

/** The byes are spread evenly, so that they meet each other as late as they can. */
export function drawFirstRound(entrants: number, dice: Dice): Tie[] {
  const ties = bracketSize(entrants) / 2;
  const byes = 2 * ties - entrants;
  const waiting = shuffled(dice, [...Array(entrants).keys()]);
  return Array.from({ length: ties }, (_, tie) => {
    const isBye = Math.floor(((tie + 1) * byes) / ties) > Math.floor((tie * byes) / ties);
    const [first = 0, second = null] = waiting.splice(0, isBye ? 1 : 2);
    return { entrants: [first, second] };
  });
}

export function winnerOf({ entrants, winner = 0 }: Tie): number {
  return entrants[winner] ?? entrants[0];
}

export function drawNextRound(ties: readonly Tie[]): Tie[] {
  return Array.from({ length: ties.length / 2 }, (_, tie) => ({
    entrants: [winnerOf(itemAt(ties, 2 * tie)), winnerOf(itemAt(ties, 2 * tie + 1))],
  }));
}

export function fightTie(tie: Tie, lineUps: Pair<LineUp>, seed: string): Tie {
  const winners: Side[] = [];
  for (const bout of allBouts(lineUps, seed)) {
    winners.push(replay(bout).winner);
    if (winnerOnPoints(pointsOf(winners)) !== undefined) break;
  }
  return { ...tie, winner: itemAt(winners, -1), fought: { lineUps, seed, winners } };
}

export function boutsOf({ lineUps, seed, winners }: FoughtTie): Bout[] {
  return allBouts(lineUps, seed).slice(0, winners.length);
}

function allBouts(lineUps: Pair<LineUp>, seed: string): Bout[] {
  return pairingsOf(lineUps).map((fighters, bout) => ({ fighters, seed: `${seed}-${bout + 1}` }));
}
