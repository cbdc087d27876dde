import type { Character } from './character.js';
import { BabaYaga } from './fighters/baba-yaga.js';
import { Barbarian } from './fighters/barbarian.js';
import { BlueMen } from './fighters/blue-men.js';
import { HarryPotter } from './fighters/harry-potter.js';
import { Medusa } from './fighters/medusa.js';
import { Vampire } from './fighters/vampire.js';

export const FIGHTER_IDS = ['vampire', 'barbarian', 'blue-men', 'medusa', 'harry-potter', 'baba-yaga'] as const;
export type FighterId = (typeof FIGHTER_IDS)[number];

const ROSTER: Record<FighterId, { name: string; Class: new () => Character }> = {
  vampire: { name: 'Vampire', Class: Vampire },
  barbarian: { name: 'Barbarian', Class: Barbarian },
  'blue-men': { name: 'Blue Men', Class: BlueMen },
  medusa: { name: 'Medusa', Class: Medusa },
  'harry-potter': { name: 'Harry Potter', Class: HarryPotter },
  'baba-yaga': { name: 'Baba Yaga', Class: BabaYaga },
};

export function makeFighter(id: FighterId): Character {
  return new ROSTER[id].Class();
}

export function fighterName(id: FighterId): string {
  return ROSTER[id].name;
}
