import { clamp, sum } from '../numbers.js';
import { opposite, type Pair, type Side } from '../sides.js';
import type { Character } from './character.js';
import { replay } from './fight.js';
import { FIGHTER_IDS, type FighterId, makeFighter } from './roster.js';
import { prospectOf } from './solver.js';

/** Every chance is side 0's. */
export interface Odds {
  /** The coin flip included. */
  readonly chance: number;
  readonly strikingFirst: number;
  readonly strikingSecond: number;
  readonly rounds: number;
}

export const PAIRINGS: readonly Pair<FighterId>[] = FIGHTER_IDS.flatMap((row) =>
  FIGHTER_IDS.map((column): Pair<FighterId> => [row, column]),
);

export function oddsBetween(left: Character, right: Character): Odds {
  const leftFirst = prospectOf(left, right);
  const rightFirst = prospectOf(right, left);
  return {
    chance: 0.5 + (leftFirst.chance - rightFirst.chance) / 2,
    strikingFirst: leftFirst.chance,
    strikingSecond: 1 - rightFirst.chance,
    rounds: (leftFirst.rounds + rightFirst.rounds) / 2,
  };
}

export function oddsOf([left, right]: Pair<FighterId>): Odds {
  return oddsBetween(makeFighter(left), makeFighter(right));
}

export function chanceOf(fighters: Pair<FighterId>, side: Side): number {
  return oddsOf([fighters[side], fighters[opposite(side)]]).chance;
}

/** Side 0's chance, as this side's. */
export function chanceFor(side: Side, chance: number): number {
  return side === 0 ? chance : 1 - chance;
}

/** By their chances against all of these opponents. */
export function strongestFirst(fighters: readonly FighterId[], opponents: readonly FighterId[]): FighterId[] {
  const worth = (fighter: FighterId): number => sum(opponents.map((opponent) => oddsOf([fighter, opponent]).chance));
  return fighters.toSorted((a, b) => worth(b) - worth(a));
}

/** A side's chance between two rounds. It is 0 or 1 only when somebody is dead. */
export function liveChance(fighters: Pair<Character>, first: Side, side: Side): number {
  if (fighters[side].isDead) return 0;
  if (fighters[opposite(side)].isDead) return 1;
  const { chance } = prospectOf(fighters[first], fighters[opposite(first)]);
  // Rounding error can swallow a chance that is tiny but real.
  return clamp(side === first ? chance : 1 - chance, Number.EPSILON, 1 - Number.EPSILON);
}

/** Solves every pairing, a slice at each step. It works back from the end of a fight, since each position needs the later ones. */
export function* solveInSlices(): Generator<unknown> {
  for (const fighters of PAIRINGS) {
    const { rounds, first } = replay({ fighters, seed: 'any' });
    for (const { after } of rounds.toReversed()) yield liveChance(after, first, 0);
    yield oddsOf(fighters);
  }
}
