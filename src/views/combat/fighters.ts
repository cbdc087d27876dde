import type { APISelectMenuOption } from 'discord.js';
import type { Ability } from '../../games/combat/character.js';
import { type FighterId, makeFighter } from '../../games/combat/roster.js';
import { bySide, type Pair, type Side } from '../../games/sides.js';
import type { Translator } from '../../text/translator.js';
import { face, icon } from '../icons.js';

const ABILITIES: Record<FighterId, Ability | undefined> = {
  vampire: 'charm',
  barbarian: undefined,
  'blue-men': 'mob',
  medusa: 'glare',
  'harry-potter': 'hogwarts',
  'baba-yaga': 'soul',
};

/** One side of a fight, as sentences name it. */
export interface Corner {
  readonly face: string;
  readonly name: string;
  readonly isPlural: boolean;
}

export function fighterName(t: Translator, id: FighterId): string {
  return t(`fighter.${id}.name`);
}

export function cornersOf(t: Translator, fighters: Pair<FighterId>): Pair<Corner> {
  const suffixes: Pair<string> = fighters[0] === fighters[1] ? [' A', ' B'] : ['', ''];
  return bySide((side) => ({
    face: face(fighters[side], side),
    name: fighterName(t, fighters[side]) + suffixes[side],
    isPlural: fighters[side] === 'blue-men',
  }));
}

/** Its dice, then its armor and strength. */
export function statLines(t: Translator, id: FighterId): Pair<string> {
  const { attack, defense, armor, strength } = makeFighter(id).stats;
  return [
    t('fighter.dice', { attack: t('fighter.pool', attack), defense: t('fighter.pool', defense) }),
    t('fighter.body', { armor, strength }),
  ];
}

export function abilityLine(t: Translator, id: FighterId): string {
  const ability = ABILITIES[id];
  return ability
    ? `${icon(ability)} **${t(`ability.${ability}.name`)}:** ${t(`ability.${ability}.does`)}`
    : t('ability.none');
}

export function fighterOption(t: Translator, id: FighterId, side: Side): APISelectMenuOption {
  const ability = ABILITIES[id];
  const description = [...statLines(t, id), ...(ability ? [t(`ability.${ability}.name`)] : [])].join(' · ');
  return { label: fighterName(t, id), value: id, description, emoji: { name: face(id, side) } };
}
