import type { Dice, Roll } from '../dice.js';

export type Ability = 'charm' | 'glare' | 'mob' | 'hogwarts' | 'soul';

export interface Pool {
  readonly count: number;
  readonly sides: number;
}

export interface Stats {
  readonly attack: Pool;
  readonly defense: Pool;
  readonly armor: number;
  readonly strength: number;
}

export interface Attack {
  readonly roll: Roll;
  /** A Glare takes the defender's current life, whatever its dice and armor. */
  readonly isGlare: boolean;
}

/** All that an attacker learns of its attack. */
export interface Wound {
  readonly damage: number;
}

export interface Defense extends Wound {
  /** Absent when an ability left nothing to roll for. */
  readonly sum?: { readonly roll: Roll; readonly margin: number };
  readonly armor: number;
  readonly strengthBefore: number;
  /** What the blow left, before any revival. */
  readonly strengthLeft: number;
  readonly strengthAfter: number;
  readonly abilities: readonly Ability[];
}

/** What an attacker got out of the wound that it dealt. */
export interface Reward {
  readonly ability: Ability;
  readonly gain: number;
  readonly strengthAfter: number;
}

/** A subclass keeps its changing state in plain fields of primitive values, which `clone` and `stateKey` cover. */
export abstract class Character {
  readonly stats: Stats;
  protected currentStrength: number;

  protected constructor(stats: Stats) {
    this.stats = stats;
    this.currentStrength = stats.strength;
  }

  get strength(): number {
    return this.currentStrength;
  }

  get isDead(): boolean {
    return this.currentStrength <= 0;
  }

  attack(dice: Dice): Attack {
    return { roll: dice.roll(this.stats.attack.count, this.stats.attack.sides), isGlare: false };
  }

  defend(attack: Attack, dice: Dice): Defense {
    if (attack.isGlare) return this.suffer(this.currentStrength, ['glare']);
    const { count, sides } = this.defensePool();
    const roll = dice.roll(count, sides);
    const margin = attack.roll.total - roll.total - this.stats.armor;
    return this.suffer(Math.max(0, margin), [], { roll, margin });
  }

  afterAttack(_wound: Wound): Reward | undefined {
    return undefined;
  }

  clone(): this {
    return Object.assign(Object.create(Object.getPrototypeOf(this)), this);
  }

  /** Equal for two characters of one class exactly when they would fight alike. */
  stateKey(): string {
    let key = '';
    for (const field in this) if (field !== 'stats') key += `${this[field]},`;
    return key;
  }

  protected defensePool(): Pool {
    return this.stats.defense;
  }

  protected suffer(damage: number, abilities: readonly Ability[], sum?: Defense['sum']): Defense {
    const strengthBefore = this.currentStrength;
    this.currentStrength -= damage;
    const strengthLeft = this.currentStrength;
    const { armor } = this.stats;
    return { sum, armor, damage, strengthBefore, strengthLeft, strengthAfter: strengthLeft, abilities };
  }
}

export function pool(count: number, sides: number): Pool {
  return { count, sides };
}
