import { type Bout, type Fight, replay, type Strike } from '../../games/combat/fight.js';
import { chanceFor, chanceOf, liveChance } from '../../games/combat/odds.js';
import { UPSET_CHANCE } from '../../games/combat/placing.js';
import { itemAt } from '../../games/lists.js';
import { bySide, opposite, type Pair, SIDES } from '../../games/sides.js';
import { lines } from '../../text/lists.js';
import { decimal, percent } from '../../text/numbers.js';
import type { Translator } from '../../text/translator.js';
import { bar } from '../icons.js';
import { type Corner, cornersOf } from './fighters.js';
import { chooseVoices } from './voices.js';

/** A fight, ready to be told in Discord or in a terminal. */
export interface Story extends Fight, Bout {
  readonly t: Translator;
  readonly corners: Pair<Corner>;
  /** The words in which each attack is told. */
  readonly voices: ReadonlyMap<Strike, string>;
  /** Side 0's chance to win, before the first round and after each. */
  readonly chances: readonly number[];
}

const COMEBACK_CHANCE = 0.2;

export function storyOf(t: Translator, bout: Bout): Story {
  const fought = replay(bout);
  const corners = cornersOf(t, bout.fighters);
  const chances = [chanceOf(bout.fighters, 0), ...fought.rounds.map(({ after }) => liveChance(after, fought.first, 0))];
  return { ...bout, ...fought, t, corners, chances, voices: chooseVoices(t, bout, fought, corners) };
}

export function tellPairing({ t, corners }: Story): string {
  return t('fight.pairing', { first: corners[0].name, second: corners[1].name });
}

export function tellOpening({ t, fighters, corners, first }: Story): string {
  const [left, right] = bySide((side) => percent(t, chanceOf(fighters, side)));
  return t('fight.opening', { left, right, ...corners[first] });
}

/** Both strength bars, as they stand after that round. */
export function tellStrength({ t, corners, rounds }: Story, index: number): string {
  return SIDES.map((side) => {
    const { strength, stats } = itemAt(rounds, index).after[side];
    const fullest = Math.max(stats.strength, ...rounds.slice(0, index + 1).map(({ after }) => after[side].strength));
    return `${bar(strength / fullest, side)} **${decimal(t, strength)}** ${corners[side].name}`;
  }).join('\n');
}

export function tellChances({ t, corners, chances }: Story, index: number): string {
  const chance = itemAt(chances, index + 1);
  return t('fight.chances', {
    chances: SIDES.map((side) => `${corners[side].name} ${percent(t, chanceFor(side, chance))}`).join(' · '),
  });
}

export function tellWinner({ t, corners, winner }: Story): string {
  return t('fight.wins', corners[winner]);
}

export function tellEnding(story: Story): string {
  const { t, corners, winner, rounds } = story;
  const { upset, comeback } = surprisesIn(story);
  const { strength } = itemAt(rounds, -1).after[winner];
  return lines(
    t('fight.beat', { loser: corners[opposite(winner)].name, rounds: rounds.length, strength }),
    upset && t('fight.upset', { chance: percent(t, upset.chance) }),
    comeback && t('fight.comeback', { chance: percent(t, comeback.chance), round: comeback.round }),
  );
}

/** Each with the winner's chance at that point. */
export function surprisesIn({ chances, winner }: Story): {
  upset?: { chance: number };
  comeback?: { chance: number; round: number };
} {
  const [atStart = 0, ...later] = chances.map((chance) => chanceFor(winner, chance));
  const lowest = Math.min(...later);
  return {
    upset: atStart < UPSET_CHANCE ? { chance: atStart } : undefined,
    comeback:
      lowest < COMEBACK_CHANCE && lowest < atStart / 2
        ? { chance: lowest, round: later.indexOf(lowest) + 1 }
        : undefined,
  };
}

/** Both faces and names, each with its chance. */
export function tellMatchup({ t, corners, fighters }: Story, names = bySide((side) => corners[side].name)): string {
  const [first, second] = bySide(
    (side) => `${corners[side].face} ${names[side]} ${percent(t, chanceOf(fighters, side))}`,
  );
  return t('fight.pairing', { first, second });
}
