import type { Dice } from '../../dice.js';
import { type Attack, Character, pool } from '../character.js';

const GLARE_ROLL = 12;

export class Medusa extends Character {
  constructor() {
    super({ attack: pool(2, 6), defense: pool(1, 6), armor: 3, strength: 8 });
  }

  override attack(dice: Dice): Attack {
    const { roll } = super.attack(dice);
    return { roll, isGlare: roll.total === GLARE_ROLL };
  }
}
