import type { Dice } from '../../dice.js';
import { type Attack, Character, type Defense, type Pool, pool } from '../character.js';

const STRENGTH_PER_DIE = 4;

export class BlueMen extends Character {
  constructor() {
    super({ attack: pool(2, 10), defense: pool(3, 6), armor: 3, strength: 12 });
  }

  override defend(attack: Attack, dice: Dice): Defense {
    const isThinned = this.defensePool().count < this.stats.defense.count;
    const defense = super.defend(attack, dice);
    return isThinned && defense.sum ? { ...defense, abilities: [...defense.abilities, 'mob'] } : defense;
  }

  protected override defensePool(): Pool {
    return pool(Math.ceil(this.currentStrength / STRENGTH_PER_DIE), this.stats.defense.sides);
  }
}
