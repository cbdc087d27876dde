import { type Bout, replay } from '../../games/combat/fight.js';
import { boutOf } from '../../games/combat/names.js';
import { seededDice } from '../../games/dice.js';
import { MAX_SEED_LENGTH, makeSeed, parseSeed } from '../../games/seed.js';
import { freshSeed } from '../../matches/fresh-seed.js';
import { explainProblem } from '../../views/combat/names.js';
import { storyOf, tellChances, tellEnding, tellOpening, tellStrength, tellWinner } from '../../views/combat/story.js';
import { tellStrikes } from '../../views/combat/strikes.js';
import { readFighters } from '../../views/combat/vocabulary.js';
import { oneLine } from '../../views/user-text.js';
import { UsageError } from '../usage-error.js';
import { t } from './english.js';
import { print, styled } from './output.js';

export interface DuelOptions {
  readonly seed?: string;
  readonly count: number;
  readonly json?: boolean;
}

const FIGHTS_PER_WRITE = 50;

export async function runDuel(
  words: readonly string[],
  { seed: typedSeed = '', count, json }: DuelOptions,
): Promise<void> {
  const choices = readFighters(words.join(' '));
  if (!Array.isArray(choices)) throw new UsageError(explainProblem(t, choices, oneLine));
  const [first, second] = choices;
  if (!first || !second) throw new UsageError('A duel takes two fighters, such as: duel vampire medusa');
  if (typedSeed.length > MAX_SEED_LENGTH) throw new UsageError(`A seed has at most ${MAX_SEED_LENGTH} characters.`);
  const firstSeed = parseSeed(typedSeed) ?? freshSeed();
  const laterSeeds = seededDice(firstSeed, 'later seeds');
  for (let done = 0; done < count; done += FIGHTS_PER_WRITE) {
    const bouts = Array.from({ length: Math.min(FIGHTS_PER_WRITE, count - done) }, (_, index) =>
      boutOf([first, second], done + index === 0 ? firstSeed : makeSeed(laterSeeds)),
    );
    await print(bouts.map(json ? fightJson : fightText).join('\n'));
  }
}

export function fightText(bout: Bout): string {
  const story = storyOf(t, bout);
  const rounds = story.rounds.map(
    (round, index) =>
      `**Round ${index + 1}**\n${tellStrikes(story, round)}\n\n${tellStrength(story, index)}\n${tellChances(story, index)}`,
  );
  const opening = `${story.corners.map(({ face, name }) => `${face} **${name}**`).join(' vs ')}\n${tellOpening(story)}`;
  return `${styled([opening, ...rounds, `🏆 **${tellWinner(story)}**\n${tellEnding(story)}`].join('\n\n'))}\nSeed: ${oneLine(bout.seed)}\n${repeatLine(bout)}\n`;
}

/** A seed holds no quotes of its own. */
function repeatLine({ fighters, seed }: Bout): string {
  return `Repeat it: duel ${fighters.join(' ')} --seed ${/^\w+$/.test(seed) ? seed : `'${oneLine(seed)}'`}`;
}

function fightJson(bout: Bout): string {
  const { first, winner, rounds } = replay(bout);
  const attacks = rounds.map(({ strikes }) =>
    strikes.map(({ attacker, attack, defense, reward }) => ({
      attacker,
      attackDice: attack.roll.faces,
      defenseDice: defense.sum?.roll.faces ?? [],
      armor: defense.armor,
      damage: defense.damage,
      strengthBefore: defense.strengthBefore,
      strengthAfter: defense.strengthAfter,
      abilities: reward ? [...defense.abilities, reward.ability] : defense.abilities,
    })),
  );
  return JSON.stringify({ seed: bout.seed, fighters: bout.fighters, first, winner, rounds: attacks });
}
