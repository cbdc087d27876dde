import { distance } from 'fastest-levenshtein';
import { oneOf, seededDice } from '../dice.js';
import { itemAt } from '../lists.js';
import { bySide, type Pair } from '../sides.js';
import type { Bout } from './fight.js';
import { FIGHTER_IDS } from './roster.js';

export const MAX_NAMES_LENGTH = 100;

export const CHOICES = [...FIGHTER_IDS, 'random'] as const;
export type Choice = (typeof CHOICES)[number];

export type NameProblem =
  | { problem: 'too-long' }
  | { problem: 'mention' }
  | { problem: 'too-many'; count: number }
  | { problem: 'ambiguous'; word: string; fits: readonly Choice[]; before: readonly Choice[] }
  | { problem: 'unknown'; word: string; nearest: Choice; before: readonly Choice[] };

/** What people put between two names. `v` is also short for Vampire, so it has a rule of its own. */
const FILLERS = new Set([',', 'vs', 'versus', 'and', 'against', 'with', 'x', 'the']);

/** Reads none, one or two fighters the way people type them. */
export function parseFighters(typed: string): Choice[] | NameProblem {
  if (typed.length > MAX_NAMES_LENGTH) return { problem: 'too-long' };
  if (typed.includes('@')) return { problem: 'mention' };
  const words = wordsOf(typed);
  const choices: Choice[] = [];
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const next = words[0];
    const isBetweenNames = choices.length === 1 && words.some((later) => !FILLERS.has(later));
    if (FILLERS.has(word) || (word === 'v' && isBetweenNames)) continue;
    if (next !== undefined && isNameInTwoWords(word, next)) word += words.shift();
    const [fit, ...alsoFit] = choicesStarting(word);
    if (!fit) return { problem: 'unknown', word, nearest: nearestTo(word), before: choices };
    if (alsoFit.length > 0) return { problem: 'ambiguous', word, fits: [fit, ...alsoFit], before: choices };
    choices.push(fit);
  }
  return choices.length > 2 ? { problem: 'too-many', count: choices.length } : choices;
}

/** The seed also decides who `random` is, with dice of their own: naming those fighters repeats the fight. */
export function boutOf(choices: Pair<Choice>, seed: string): Bout {
  const fighters = bySide((side) => {
    const choice = choices[side];
    return choice === 'random' ? oneOf(seededDice(seed, `random ${side}`), FIGHTER_IDS) : choice;
  });
  return { fighters, seed };
}

function wordsOf(typed: string): string[] {
  const plain = typed.normalize('NFKD').replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '');
  return (
    plain
      .toLowerCase()
      .replace(/[&+/;⚔🆚]/gu, ',')
      .match(/,|[^\s,._!?\-‐–—"'`“”‘’]+/g) ?? []
  );
}

/** `blue m` is one name being typed; `blue med` is two. */
function isNameInTwoWords(first: string, second: string): boolean {
  return FIGHTER_IDS.some((id) => id.startsWith(`${first}-${second}`));
}

function choicesStarting(word: string): Choice[] {
  return CHOICES.filter((choice) => choice.replace('-', '').startsWith(word));
}

function nearestTo(word: string): Choice {
  const gap = (choice: Choice): number =>
    Math.min(...[choice.replace('-', ''), ...choice.split('-')].map((name) => distance(word, name)));
  return itemAt(
    FIGHTER_IDS.toSorted((a, b) => gap(a) - gap(b)),
    0,
  );
}
