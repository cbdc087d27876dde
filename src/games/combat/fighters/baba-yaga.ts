import { Character, pool, type Reward, type Wound } from '../character.js';

const DAMAGE_PER_POINT_GAINED = 3;

export class BabaYaga extends Character {
  constructor() {
    super({ attack: pool(2, 6), defense: pool(1, 10), armor: 3, strength: 12 });
  }

  override afterAttack({ damage }: Wound): Reward | undefined {
    const gain = Math.floor(damage / DAMAGE_PER_POINT_GAINED);
    if (gain === 0) return undefined;
    this.currentStrength += gain;
    return { ability: 'soul', gain, strengthAfter: this.currentStrength };
  }
}
