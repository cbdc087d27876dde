import { Character, pool } from '../character.js';

export class Barbarian extends Character {
  constructor() {
    super({ attack: pool(2, 6), defense: pool(2, 6), armor: 0, strength: 12 });
  }
}
