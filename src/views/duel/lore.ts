import type { Pool } from '../../games/duel/character.js';
import { type FighterId, fighterName, makeFighter } from '../../games/duel/roster.js';
import { bySide, type Pair } from '../../games/lists.js';

interface Lore {
  readonly who: string;
  readonly ability?: { readonly name: string; readonly does: string };
  readonly isPlural?: true;
}

export const LORE: Record<FighterId, Lore> = {
  vampire: {
    who: 'Lovely manners, no mercy, and very hard to put down.',
    ability: { name: 'Charm', does: 'half of all attacks on him never happen, a Glare included.' },
  },
  barbarian: { who: 'Brought a sword and every muscle he owns. Forgot the shirt.' },
  'blue-men': {
    who: 'A swarm of six-inch brawlers who get inside your armor.',
    ability: { name: 'Mob', does: 'their defense thins as they do: 2d6 from strength 8, 1d6 from 4.' },
    isPlural: true,
  },
  medusa: {
    who: 'Thin, snake-haired, and best admired from behind a shield.',
    ability: { name: 'Glare', does: 'her attack roll of 12 turns the defender to stone.' },
  },
  'harry-potter': {
    who: 'A wizard with a habit of surviving.',
    ability: { name: 'Hogwarts', does: 'the first time he dies, he is back with strength 20.' },
  },
  'baba-yaga': {
    who: 'A Slavic witch, armored in spells, who feeds on every wound.',
    ability: { name: 'Soul', does: 'she gains a third of the damage that she deals.' },
  },
};

/** One side of a fight, as sentences name it. */
export interface Corner {
  readonly mark: string;
  readonly name: string;
  readonly isPlural: boolean;
}

/** They differ in shape as well as colour. */
export const MARKS: Pair<string> = ['🟠', '🔷'];

export function cornersOf(fighters: Pair<FighterId>): Pair<Corner> {
  const suffixes: Pair<string> = fighters[0] === fighters[1] ? [' A', ' B'] : ['', ''];
  return bySide((side) => ({
    mark: MARKS[side],
    name: fighterName(fighters[side]) + suffixes[side],
    isPlural: LORE[fighters[side]].isPlural ?? false,
  }));
}

/** "attacks", or for the Blue Men "attack". */
export function does({ isPlural }: Corner, verb: string): string {
  return isPlural ? verb : `${verb}s`;
}

export function statLine(id: FighterId, halfway = ' · '): string {
  const { attack, defense, armor, strength } = makeFighter(id).stats;
  const dice = ({ count, sides }: Pool): string => `${count}d${sides}`;
  return `attack ${dice(attack)} · defense ${dice(defense)}${halfway}armor ${armor} · strength ${strength}`;
}

export function abilityLine(id: FighterId): string {
  const { ability } = LORE[id];
  return ability ? `**${ability.name}:** ${ability.does}` : 'No ability.';
}
