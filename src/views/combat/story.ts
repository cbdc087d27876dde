import { type Bout, type Fight, type Round, replay, type Strike } from '../../games/combat/fight.js';
import { chanceOf, liveChance } from '../../games/combat/odds.js';
import { UPSET_CHANCE } from '../../games/combat/placing.js';
import { itemAt } from '../../games/lists.js';
import { bySide, opposite, type Pair, SIDES } from '../../games/sides.js';
import { lines } from '../../text/lists.js';
import { decimal, percent } from '../../text/numbers.js';
import type { Translator } from '../../text/translator.js';
import { type Corner, cornersOf } from './fighters.js';

/** A fight, ready to be told in Discord or in a terminal. The only markup in these sentences is `**bold**`. */
export interface Story extends Fight, Bout {
  readonly t: Translator;
  readonly corners: Pair<Corner>;
}

const BAR_CELLS = 10;
const COMEBACK_CHANCE = 0.2;

export function storyOf(t: Translator, bout: Bout): Story {
  return { ...bout, ...replay(bout), t, corners: cornersOf(t, bout.fighters) };
}

export function tellPairing({ t, corners }: Story): string {
  return t('fight.pairing', { first: corners[0].name, second: corners[1].name });
}

export function tellOpening({ t, fighters, corners, first }: Story): string {
  const [left, right] = bySide((side) => percent(t, chanceOf(fighters, side)));
  return t('fight.opening', { left, right, ...corners[first] });
}

export function tellStrikes(story: Story, round: Round): string {
  return round.strikes.map((strike) => tellStrike(story, strike)).join('\n');
}

export function tellStrength({ t, corners, rounds }: Story, index: number): string {
  return SIDES.map((side) => {
    const { strength, stats } = itemAt(rounds, index).after[side];
    const fullest = Math.max(stats.strength, ...rounds.slice(0, index + 1).map(({ after }) => after[side].strength));
    const filled = Math.ceil((BAR_CELLS * Math.max(0, strength)) / fullest);
    const { mark, name } = corners[side];
    return `${mark} ${'▰'.repeat(filled)}${'▱'.repeat(BAR_CELLS - filled)} ${name} **${decimal(t, strength)}**`;
  }).join('\n');
}

export function tellChances({ t, corners, first }: Story, round: Round): string {
  const chances = SIDES.map((side) => `${corners[side].name} ${percent(t, liveChance(round.after, first, side))}`);
  return t('fight.chances', { chances: chances.join(' · ') });
}

export function tellWinner({ t, corners, winner }: Story): string {
  return t('fight.wins', corners[winner]);
}

export function tellEnding({ t, corners, fighters, winner, first, rounds }: Story): string {
  const chance = chanceOf(fighters, winner);
  const chances = rounds.map(({ after }) => liveChance(after, first, winner));
  const lowest = Math.min(...chances);
  const { strength } = itemAt(rounds, -1).after[winner];
  return lines(
    t('fight.beat', { loser: corners[opposite(winner)].name, rounds: rounds.length, strength }),
    chance < UPSET_CHANCE && t('fight.upset', { chance: percent(t, chance) }),
    lowest < COMEBACK_CHANCE &&
      lowest < chance / 2 &&
      t('fight.comeback', { chance: percent(t, lowest), round: chances.indexOf(lowest) + 1 }),
  );
}

function tellStrike({ t, corners }: Story, strike: Strike): string {
  const { attack, defense, reward } = strike;
  const attacker = corners[strike.attacker];
  const defender = corners[opposite(strike.attacker)];
  const dice = {
    attack: attack.roll.faces.join('+'),
    defense: defense.sum?.roll.faces.join('+') ?? '',
    armor: defense.armor,
  };
  return lines(
    `${attacker.mark} ${t('strike.attacks', { ...attacker, defender: defender.name })}`,
    t(defense.sum ? 'strike.dice' : 'strike.attack-dice', dice),
    defense.abilities.includes('mob') && t('strike.mob', { dice: defense.sum?.roll.faces.length ?? 0 }),
    `${tellBlow(t, strike)} · ${t('strike.strength', { strength: defense.strengthBefore })}${defense.damage > 0 ? ` → **${decimal(t, defense.strengthLeft)}**` : ''}`,
    defense.abilities.includes('hogwarts') && t('strike.hogwarts', { strength: defense.strengthAfter }),
    reward && t('strike.soul', { name: attacker.name, gain: reward.gain, strength: reward.strengthAfter }),
    defense.strengthAfter <= 0 && t('strike.falls', defender),
  );
}

function tellBlow(t: Translator, { attack, defense }: Strike): string {
  if (defense.abilities.includes('charm')) return t('strike.charm', { isGlare: attack.isGlare });
  if (!defense.sum) return t('strike.glare');
  const sum = `${attack.roll.total}−${defense.sum.roll.total}−${defense.armor}`;
  return t(defense.damage > 0 ? 'strike.damage' : 'strike.no-damage', { sum, margin: decimal(t, defense.sum.margin) });
}
