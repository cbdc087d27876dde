import { distance } from 'fastest-levenshtein';
import { oneOf, seededDice } from '../dice.js';
import { itemAt } from '../lists.js';
import { remembered } from '../remembered.js';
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

/** What some languages call each choice, and what they put between two. */
export interface Vocabulary {
  readonly names: readonly (readonly [Choice, string])[];
  readonly fillers: string;
}

/** A name or a filler, as `wordsOf` has it. */
interface Spellings {
  readonly names: readonly { readonly choice: Choice; readonly words: readonly string[] }[];
  readonly fillers: ReadonlySet<string>;
}

const ENGLISH: Spellings = {
  names: CHOICES.map((choice) => ({ choice, words: choice.split('-') })),
  fillers: new Set([',', 'vs', 'versus', 'and', 'against', 'with', 'x', 'the']),
};

const spelled = new WeakMap<Vocabulary, Spellings>();

/** Reads none, one or two fighters the way people type them. A word that fits English means what it does in English. */
export function parseFighters(typed: string, others: Vocabulary): Choice[] | NameProblem {
  if (typed.length > MAX_NAMES_LENGTH) return { problem: 'too-long' };
  if (typed.includes('@')) return { problem: 'mention' };
  const foreign = remembered(spelled, others, () => spellingsOf(others));
  const words = wordsOf(typed);
  const choices: Choice[] = [];
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    // `v` is also short for Vampire.
    const isVersus = word === 'v' && choices.length === 1 && words.some((later) => !ENGLISH.fillers.has(later));
    if (isVersus || isFiller(word, foreign)) continue;
    const next = words[0] ?? '';
    const inTwoWords =
      startingWithBoth(ENGLISH, word, next) ?? (fitsEnglish(next) ? undefined : startingWithBoth(foreign, word, next));
    if (inTwoWords) words.shift();
    const [fit, ...alsoFit] = inTwoWords ? [inTwoWords] : starting(fitsEnglish(word) ? ENGLISH : foreign, word);
    if (!fit) return { problem: 'unknown', word, nearest: nearestTo(word, foreign), before: choices };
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

function spellingsOf({ names, fillers }: Vocabulary): Spellings {
  return {
    names: names.map(([choice, name]) => ({ choice, words: wordsOf(name) })),
    fillers: new Set(wordsOf(fillers)),
  };
}

function isFiller(word: string, foreign: Spellings): boolean {
  return ENGLISH.fillers.has(word) || (foreign.fillers.has(word) && !fitsEnglish(word));
}

function fitsEnglish(word: string): boolean {
  return starting(ENGLISH, word).length > 0;
}

function starting({ names }: Spellings, word: string): Choice[] {
  return [...new Set(names.filter(({ words }) => words.join('').startsWith(word)).map(({ choice }) => choice))];
}

/** `blue m` is one name being typed; `blue med` is two. */
function startingWithBoth({ names }: Spellings, first: string, second: string): Choice | undefined {
  return names.find(({ words }) => second !== '' && words[0] === first && words[1]?.startsWith(second))?.choice;
}

function nearestTo(word: string, foreign: Spellings): Choice {
  const gap = ({ words }: Spellings['names'][number]): number =>
    Math.min(...[words.join(''), ...words].map((name) => distance(word, name)));
  const fighters = [...ENGLISH.names, ...foreign.names].filter(({ choice }) => choice !== 'random');
  return itemAt(
    fighters.sort((a, b) => gap(a) - gap(b)),
    0,
  ).choice;
}
