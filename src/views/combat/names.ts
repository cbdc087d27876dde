import { CHOICES, type Choice, MAX_NAMES_LENGTH, type NameProblem } from '../../games/combat/names.js';
import { FIGHTER_IDS } from '../../games/combat/roster.js';
import { listed } from '../../text/lists.js';
import type { Translator } from '../../text/translator.js';
import { fighterName } from './fighters.js';
import { readFighters } from './vocabulary.js';

export interface Suggestion {
  readonly name: string;
  readonly value: string;
}

/** Stands for "no fighters", since Discord sends no empty value. */
const NO_FIGHTERS = 'vs';

/** What leads the suggestions of each command while its box is empty. */
export function firstSuggestions(t: Translator): Record<'duel' | 'odds', Suggestion[]> {
  return {
    duel: [{ name: t('names.open-menu'), value: NO_FIGHTERS }, suggestion(t, ['random', 'random'])],
    odds: [{ name: t('names.whole-table'), value: NO_FIGHTERS }],
  };
}

/** A client sometimes sends a suggestion's label in place of its value. */
export function withoutLabel(t: Translator, typed: string): string {
  return (
    Object.values(firstSuggestions(t))
      .flat()
      .find(({ name }) => name === typed)?.value ?? typed
  );
}

/** `quote` makes the user's word safe wherever the sentence is going. */
export function explainProblem(t: Translator, problem: NameProblem, quote: (word: string) => string): string {
  const names = (choices: readonly Choice[]): string[] => choices.map((choice) => choiceName(t, choice));
  switch (problem.problem) {
    case 'too-long':
      return t('names.too-long', { most: MAX_NAMES_LENGTH });
    case 'mention':
      return t('names.mention');
    case 'too-many':
      return t('names.too-many', { fighters: problem.count });
    case 'ambiguous':
      return t('names.ambiguous', { word: quote(problem.word), fits: listed(t, names(problem.fits), 'disjunction') });
    case 'unknown':
      return t('names.unknown', {
        word: quote(problem.word),
        nearest: choiceName(t, problem.nearest),
        all: listed(t, names(FIGHTER_IDS)),
      });
  }
}

/** Enter may accept the top suggestion, so that one always means what was typed. `whenEmpty` leads an empty box. */
export function suggestFighters(t: Translator, typed: string, whenEmpty: readonly Suggestion[]): Suggestion[] {
  const parsed = readFighters(typed);
  if (Array.isArray(parsed)) {
    const [first, second] = parsed;
    if (!first) return [...whenEmpty, ...FIGHTER_IDS.map((id) => suggestion(t, [id]))];
    return [suggestion(t, parsed), ...(second ? [] : CHOICES.map((other) => suggestion(t, [first, other])))];
  }
  const asTyped = typed.trim().slice(0, MAX_NAMES_LENGTH).toWellFormed();
  const guesses =
    'before' in parsed && parsed.before.length < 2
      ? ('fits' in parsed ? parsed.fits : [parsed.nearest]).map((guess) => suggestion(t, [...parsed.before, guess]))
      : [];
  return [{ name: asTyped || '…', value: asTyped || NO_FIGHTERS }, ...guesses];
}

function choiceName(t: Translator, choice: Choice): string {
  return choice === 'random' ? t('menu.random') : fighterName(t, choice);
}

function suggestion(t: Translator, choices: readonly Choice[]): Suggestion {
  const [first = '', second] = choices.map((choice) => choiceName(t, choice));
  return { name: second ? t('fight.pairing', { first, second }) : first, value: choices.join(' ') };
}
