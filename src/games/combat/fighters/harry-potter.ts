import type { Dice } from '../../dice.js';
import { type Attack, Character, type Defense, pool } from '../character.js';

const REVIVED_STRENGTH = 20;

export class HarryPotter extends Character {
  private hasRevived = false;

  constructor() {
    super({ attack: pool(2, 6), defense: pool(2, 6), armor: 0, strength: 10 });
  }

  override defend(attack: Attack, dice: Dice): Defense {
    const defense = super.defend(attack, dice);
    if (!this.isDead || this.hasRevived) return defense;
    this.hasRevived = true;
    this.currentStrength = REVIVED_STRENGTH;
    return { ...defense, strengthAfter: REVIVED_STRENGTH, abilities: [...defense.abilities, 'hogwarts'] };
  }
}
