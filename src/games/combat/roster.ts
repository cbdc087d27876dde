import type { Character } from './character.js';
import { BabaYaga } from './fighters/baba-yaga.js';
import { Barbarian } from './fighters/barbarian.js';
import { BlueMen } from './fighters/blue-men.js';
import { HarryPotter } from './fighters/harry-potter.js';
import { Medusa } from './fighters/medusa.js';
import { Vampire } from './fighters/vampire.js';

export const FIGHTER_IDS = ['vampire', 'barbarian', 'blue-men', 'medusa', 'harry-potter', 'baba-yaga'] as const;
export type FighterId = (typeof FIGHTER_IDS)[number];

const CLASSES: Record<FighterId, new () => Character> = {
  vampire: Vampire,
  barbarian: Barbarian,
  'blue-men': BlueMen,
  medusa: Medusa,
  'harry-potter': HarryPotter,
  'baba-yaga': BabaYaga,
};

export function makeFighter(id: FighterId): Character {
  return new CLASSES[id]();
}
