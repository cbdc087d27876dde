import { type Bout, type Fight, type Round, replay, type Strike } from '../../games/duel/fight.js';
import { chanceOf, liveChance } from '../../games/duel/odds.js';
import { UPSET_CHANCE } from '../../games/duel/placing.js';
import { itemAt, opposite, type Pair, SIDES } from '../../games/lists.js';
import { count, lines, number, percent } from '../text.js';
import { type Corner, cornersOf, does } from './lore.js';

/** A fight, ready to be told in Discord or in a terminal. The only markup in these sentences is `**bold**`. */
export interface Story extends Fight, Bout {
  readonly corners: Pair<Corner>;
}

const BAR_CELLS = 10;
const COMEBACK_CHANCE = 0.2;

export function storyOf(bout: Bout): Story {
  return { ...bout, ...replay(bout), corners: cornersOf(bout.fighters) };
}

export function tellOpening({ fighters, corners, first }: Story): string {
  const odds = SIDES.map((side) => percent(chanceOf(fighters, side))).join(' to ');
  return `Odds ${odds}. ${corners[first].name} ${does(corners[first], 'win')} the toss and ${does(corners[first], 'strike')} first.`;
}

export function tellStrikes({ corners }: Story, round: Round): string {
  return round.strikes.map((strike) => tellStrike(strike, corners)).join('\n');
}

export function tellStrength({ corners, rounds }: Story, index: number): string {
  return SIDES.map((side) => {
    const { strength, stats } = itemAt(rounds, index).after[side];
    const fullest = Math.max(stats.strength, ...rounds.slice(0, index + 1).map(({ after }) => after[side].strength));
    const filled = Math.ceil((BAR_CELLS * Math.max(0, strength)) / fullest);
    const { mark, name } = corners[side];
    return `${mark} ${'▰'.repeat(filled)}${'▱'.repeat(BAR_CELLS - filled)} ${name} **${number(strength)}**`;
  }).join('\n');
}

export function tellChances({ corners, first }: Story, round: Round): string {
  const chances = SIDES.map((side) => `${corners[side].name} ${percent(liveChance(round.after, first, side))}`);
  return `To win: ${chances.join(' · ')}`;
}

export function tellWinner({ corners, winner }: Story): string {
  return `${corners[winner].name} ${does(corners[winner], 'win')}`;
}

export function tellEnding({ corners, fighters, winner, first, rounds }: Story): string {
  const chance = chanceOf(fighters, winner);
  const chances = rounds.map(({ after }) => liveChance(after, first, winner));
  const lowest = Math.min(...chances);
  const { strength } = itemAt(rounds, -1).after[winner];
  return lines(
    `Beat ${corners[opposite(winner)].name} in ${count(rounds.length, 'round')}, with strength ${strength} to spare.`,
    chance < UPSET_CHANCE && `🎉 **Upset!** The chance at the start was ${percent(chance)}.`,
    lowest < COMEBACK_CHANCE &&
      lowest < chance / 2 &&
      `🔥 **Comeback!** The chance was down to ${percent(lowest)} after round ${chances.indexOf(lowest) + 1}.`,
  );
}

function tellStrike(strike: Strike, corners: Pair<Corner>): string {
  const { attack, defense, reward } = strike;
  const attacker = corners[strike.attacker];
  const defender = corners[opposite(strike.attacker)];
  const defenseDice = defense.sum ? ` · defense ${defense.sum.roll.faces.join('+')}` : '';
  return lines(
    `${attacker.mark} **${attacker.name}** ${does(attacker, 'attack')} ${defender.name}`,
    `attack ${attack.roll.faces.join('+')}${defenseDice} · armor ${defense.armor}`,
    defense.abilities.includes('mob') &&
      `👥 **Mob!** Thinned to ${count(defense.sum?.roll.faces.length ?? 0, 'defense die', 'defense dice')}`,
    `${tellBlow(strike)} · strength ${defense.strengthBefore}${defense.damage > 0 ? ` → **${number(defense.strengthLeft)}**` : ''}`,
    defense.abilities.includes('hogwarts') && `⚡ **Hogwarts!** Back with strength **${defense.strengthAfter}**`,
    reward && `🔮 **Soul!** ${attacker.name} gains ${reward.gain} · strength **${reward.strengthAfter}**`,
    defense.strengthAfter <= 0 && `💀 **${defender.name} ${does(defender, 'fall')}**`,
  );
}

function tellBlow({ attack, defense }: Strike): string {
  if (defense.abilities.includes('charm'))
    return `🦇 **Charm!** ${attack.isGlare ? 'No Glare' : 'No attack'} after all`;
  if (!defense.sum) return '🐍 **Glare!** Turned to stone';
  const sum = `${attack.roll.total}−${defense.sum.roll.total}−${defense.armor}`;
  return defense.damage > 0
    ? `${sum} = **${defense.damage} damage**`
    : `${sum} = ${number(defense.sum.margin)}, no damage`;
}
