import { remembered } from '../remembered.js';
import type { Attack, Character } from './character.js';
import { everyRoll, type Weighted } from './every-roll.js';

/** What lies ahead of the fighter who is about to strike. */
export interface Prospect {
  readonly chance: number;
  /** Expected rounds, counting the one that this strike opens. */
  readonly rounds: number;
  /** Expected rounds after this one, if this strike closes a round instead. */
  readonly laterRounds: number;
}

/** One state of one character, with all that has been worked out for it. */
interface State {
  readonly character: Character;
  attacks?: Weighted<{ attack: Attack; attackKey: string; attacker: State }>[];
  readonly defenses: Map<string, Weighted<{ damage: number; defender: State }>[]>;
  readonly afterWounding: Map<number, State>;
  readonly prospects: Map<State, Prospect>;
}

const WON: Prospect = { chance: 1, rounds: 1, laterRounds: 0 };
const statesByClass = new Map<object, Map<string, State>>();

/** Exact, by running the characters' own methods on clones over every total that their dice can give. */
export function prospectOf(attacker: Character, defender: Character): Prospect {
  return solve(stateOf(attacker.clone()), stateOf(defender.clone()));
}

function solve(attacker: State, defender: State): Prospect {
  const known = attacker.prospects.get(defender);
  if (known) return known;
  const mine = sumOverStrikes(attacker, defender);
  const theirs = sumOverStrikes(defender, attacker);
  const prospect = closeLoop(mine, theirs);
  attacker.prospects.set(defender, prospect);
  defender.prospects.set(attacker, closeLoop(theirs, mine));
  return prospect;
}

/** A prospect weighted over the strikes that change something, and the chance of a strike that does not. */
interface StrikeSum extends Prospect {
  readonly harmless: number;
}

/** The only loop in a fight is two harmless strikes in a row, which is a geometric series. */
function closeLoop(mine: StrikeSum, theirs: StrikeSum): Prospect {
  const leavesLoop = 1 - mine.harmless * theirs.harmless;
  const theirLoss = 1 - theirs.harmless - theirs.chance;
  return {
    chance: (mine.chance + mine.harmless * theirLoss) / leavesLoop,
    rounds: (mine.rounds + mine.harmless * (1 + theirs.laterRounds)) / leavesLoop,
    laterRounds: (mine.laterRounds + mine.harmless * (theirs.rounds + theirs.harmless)) / leavesLoop,
  };
}

function sumOverStrikes(attacker: State, defender: State): StrikeSum {
  const total = { harmless: 0, chance: 0, rounds: 0, laterRounds: 0 };
  for (const { value: swing, chance: swingChance } of attacksOf(attacker)) {
    for (const { value: wound, chance: woundChance } of defensesOf(defender, swing.attack, swing.attackKey)) {
      const weight = swingChance * woundChance;
      const attackerAfter = afterWounding(swing.attacker, wound.damage);
      if (attackerAfter === attacker && wound.defender === defender) {
        total.harmless += weight;
        continue;
      }
      const next = wound.defender.character.isDead ? WON : turnedAround(solve(wound.defender, attackerAfter));
      total.chance += weight * next.chance;
      total.rounds += weight * next.rounds;
      total.laterRounds += weight * next.laterRounds;
    }
  }
  return total;
}

/** The opponent's prospect, as seen by the fighter who has just struck. */
function turnedAround(theirs: Prospect): Prospect {
  return { chance: 1 - theirs.chance, rounds: 1 + theirs.laterRounds, laterRounds: theirs.rounds };
}

function attacksOf(state: State): NonNullable<State['attacks']> {
  state.attacks ??= everyRoll((dice) => {
    const attacker = state.character.clone();
    const attack = attacker.attack(dice);
    return { attack, attackKey: JSON.stringify(attack), attacker: stateOf(attacker) };
  });
  return state.attacks;
}

function defensesOf(state: State, attack: Attack, attackKey: string): Weighted<{ damage: number; defender: State }>[] {
  return remembered(state.defenses, attackKey, () => {
    const distinct: { value: { damage: number; defender: State }; chance: number }[] = [];
    const outcomes = everyRoll((dice) => {
      const defender = state.character.clone();
      return { damage: defender.defend(attack, dice).damage, defender: stateOf(defender) };
    });
    for (const { value, chance } of outcomes) {
      const same = distinct.find(({ value: seen }) => seen.damage === value.damage && seen.defender === value.defender);
      if (same) same.chance += chance;
      else distinct.push({ value, chance });
    }
    return distinct;
  });
}

function afterWounding(state: State, damage: number): State {
  return remembered(state.afterWounding, damage, () => {
    const attacker = state.character.clone();
    attacker.afterAttack({ damage });
    return stateOf(attacker);
  });
}

function stateOf(character: Character): State {
  const states = remembered(statesByClass, character.constructor, () => new Map<string, State>());
  return remembered(states, character.stateKey(), () => ({
    character,
    defenses: new Map(),
    afterWounding: new Map(),
    prospects: new Map(),
  }));
}
