import { CHOICES, type Choice, MAX_NAMES_LENGTH, type NameProblem, parseFighters } from '../../games/duel/names.js';
import { FIGHTER_IDS, fighterName } from '../../games/duel/roster.js';
import { listed } from '../text.js';

export interface Suggestion {
  readonly name: string;
  readonly value: string;
}

/** Stands for "no fighters", since Discord sends no empty value. */
const NO_FIGHTERS = 'vs';

/** What leads the suggestions of each command while its box is empty. */
export const WHEN_EMPTY = {
  duel: [
    { name: 'Open the menu', value: NO_FIGHTERS },
    { name: 'Random vs Random', value: 'random random' },
  ],
  odds: [{ name: 'The whole table', value: NO_FIGHTERS }],
};

/** A client sometimes sends a suggestion's label in place of its value. */
export function withoutLabel(typed: string): string {
  return [...WHEN_EMPTY.duel, ...WHEN_EMPTY.odds].find(({ name }) => name === typed)?.value ?? typed;
}

function choiceName(choice: Choice): string {
  return choice === 'random' ? 'Random' : fighterName(choice);
}

/** `quote` makes the user's word safe wherever the sentence is going. */
export function explainProblem(problem: NameProblem, quote: (word: string) => string): string {
  switch (problem.problem) {
    case 'too-long':
      return `That is over ${MAX_NAMES_LENGTH} characters. Two names will do, such as vampire medusa.`;
    case 'mention':
      return 'That looks like a person, not a fighter. To fight someone, use /challenge in Discord.';
    case 'too-many':
      return `That is ${problem.count} fighters, and a duel takes two, such as vampire medusa.`;
    case 'ambiguous':
      return `“${quote(problem.word)}” could be ${listed(problem.fits.map(choiceName), 'or')}. Type a little more of the name.`;
    case 'unknown':
      return `No fighter is called “${quote(problem.word)}”. Did you mean ${choiceName(problem.nearest)}? The six are ${listed(FIGHTER_IDS.map(fighterName))}.`;
  }
}

/** Enter may accept the top suggestion, so that one always means what was typed. `whenEmpty` leads an empty box. */
export function suggestFighters(typed: string, whenEmpty: readonly Suggestion[]): Suggestion[] {
  const parsed = parseFighters(typed);
  if (Array.isArray(parsed)) {
    const [first, second] = parsed;
    if (!first) return [...whenEmpty, ...FIGHTER_IDS.map((id) => suggestion([id]))];
    return [suggestion(parsed), ...(second ? [] : CHOICES.map((other) => suggestion([first, other])))];
  }
  const asTyped = typed.trim().slice(0, MAX_NAMES_LENGTH).toWellFormed();
  const guesses =
    'before' in parsed && parsed.before.length < 2
      ? ('fits' in parsed ? parsed.fits : [parsed.nearest]).map((guess) => suggestion([...parsed.before, guess]))
      : [];
  return [{ name: asTyped || '…', value: asTyped || NO_FIGHTERS }, ...guesses];
}

function suggestion(choices: readonly Choice[]): Suggestion {
  return { name: choices.map(choiceName).join(' vs '), value: choices.join(' ') };
}
