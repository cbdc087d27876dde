import type { Dice } from '../../dice.js';
import { type Attack, Character, type Defense, pool } from '../character.js';

export class Vampire extends Character {
  constructor() {
    super({ attack: pool(1, 12), defense: pool(1, 6), armor: 1, strength: 18 });
  }

  override defend(attack: Attack, dice: Dice): Defense {
    const isCharmed = dice.roll(1, 2).total === 1;
    return isCharmed ? this.suffer(0, ['charm']) : super.defend(attack, dice);
  }
}
