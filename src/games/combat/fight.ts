import * as z from 'zod/mini';
import { type Dice, seededDice } from '../dice.js';
import { pairShape, type Stored } from '../shapes.js';
import { bySide, opposite, type Pair, type Side } from '../sides.js';
import type { Attack, Character, Defense, Reward } from './character.js';
import { FIGHTER_IDS, makeFighter } from './roster.js';

export interface Strike {
  readonly attacker: Side;
  readonly attack: Attack;
  readonly defense: Defense;
  readonly reward: Reward | undefined;
}

export interface Round {
  readonly strikes: readonly Strike[];
  /** Both fighters as the round left them. */
  readonly after: Pair<Character>;
}

export interface Fight {
  readonly first: Side;
  readonly winner: Side;
  readonly rounds: readonly Round[];
}

export const boutShape = z.object({ fighters: pairShape(z.enum(FIGHTER_IDS)), seed: z.string() });

/** All that is stored of a fight: its seed repeats it. */
export type Bout = Stored<typeof boutShape>;

export function fight(fighters: Pair<Character>, dice: Dice): Fight {
  const first: Side = dice.roll(1, 2).total === 1 ? 0 : 1;
  const rounds: Round[] = [];
  while (!fighters[0].isDead && !fighters[1].isDead) {
    const strikes = [strike(fighters, first, dice)];
    if (!fighters[opposite(first)].isDead) strikes.push(strike(fighters, opposite(first), dice));
    rounds.push({ strikes, after: bySide((side) => fighters[side].clone()) });
  }
  return { first, winner: fighters[0].isDead ? 1 : 0, rounds };
}

export function replay({ fighters, seed }: Bout): Fight {
  return fight([makeFighter(fighters[0]), makeFighter(fighters[1])], seededDice(seed, 'fight'));
}

function strike(fighters: Pair<Character>, attacker: Side, dice: Dice): Strike {
  const attack = fighters[attacker].attack(dice);
  const defense = fighters[opposite(attacker)].defend(attack, dice);
  return { attacker, attack, defense, reward: fighters[attacker].afterAttack(defense) };
}
