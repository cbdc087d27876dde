import type { Fight, Round } from '../../games/combat/fight.js';
import { chanceFor } from '../../games/combat/odds.js';
import { itemAt } from '../../games/lists.js';
import type { Player } from '../../games/players.js';
import { bySide, opposite, type Pair } from '../../games/sides.js';
import { percent } from '../../text/numbers.js';
import type { Translator } from '../../text/translator.js';
import type { Picture } from '../page.js';
import type { DuelCard, Fate } from '../pictures/cards/subject.js';
import { nameLabel } from '../pictures/name-label.js';
import { type Story, surprisesIn } from './story.js';

/** A round is a turning point if it moves the chance by this much. */
const TURNING_SWING = 0.15;
const MOST_TURNING_POINTS = 3;
/** Of the fight's length, so that their labels do not overlap. */
const LEAST_GAP = 0.25;

/** With no players, the fighters' own names stand under their portraits. */
export function duelCard(story: Story, players: Pair<Player> | undefined): Picture {
  const { t, fighters, corners, winner, rounds, chances } = story;
  const { upset, comeback } = surprisesIn(story);
  const turns = turningRounds(chances);
  const subject: DuelCard = {
    kind: 'duel',
    fighters,
    fates: fatesIn(story),
    names: bySide((side) => (players ? nameLabel(t, players[side], side + 1) : { text: corners[side].name })),
    verdict: [corners[winner].name, t('card.wins-in', { rounds: rounds.length, isPlural: corners[winner].isPlural })],
    badge: upset ? t('card.upset') : comeback && t('card.comeback'),
    caption: t('card.caption'),
    chances,
    marks: [
      { round: 0, label: percent(t, itemAt(chances, 0)) },
      ...turns.map((round) => ({
        round,
        label: eventIn(t, itemAt(rounds, round - 1)) ?? t('fight.round', { round }),
      })),
    ],
  };
  const winnersChance = (round: number): string => percent(t, chanceFor(winner, itemAt(chances, round)));
  const alt = t('card.duel-alt', {
    winner: corners[winner].name,
    loser: corners[opposite(winner)].name,
    isStone: subject.fates.includes('stone'),
    start: winnersChance(0),
    turns: turns.map((round) => t('card.turn-alt', { round, chance: winnersChance(round) })).join(' '),
  });
  return { subject, alt, isExtra: true };
}

function fatesIn({ rounds, winner }: Fight): Pair<Fate> {
  const isStone = itemAt(itemAt(rounds, -1).strikes, -1).defense.abilities.includes('glare');
  return bySide((side) => (side === winner ? 'won' : isStone ? 'stone' : 'beaten'));
}

/** The largest swings that are not too close together, in order. */
function turningRounds(chances: readonly number[]): number[] {
  const swingIn = (round: number): number => Math.abs(itemAt(chances, round) - itemAt(chances, round - 1));
  const rounds = [...chances.keys()].slice(1);
  const chosen = [0];
  for (const round of rounds.filter((one) => swingIn(one) >= TURNING_SWING).sort((a, b) => swingIn(b) - swingIn(a))) {
    if (chosen.every((other) => Math.abs(other - round) / rounds.length >= LEAST_GAP)) chosen.push(round);
  }
  return chosen.slice(1, 1 + MOST_TURNING_POINTS).sort((a, b) => a - b);
}

function eventIn(t: Translator, { strikes }: Round): string | undefined {
  const ability = strikes
    .flatMap(({ defense }) => defense.abilities)
    .find((one) => one === 'glare' || one === 'hogwarts');
  return ability && t(`ability.${ability}.name`);
}
