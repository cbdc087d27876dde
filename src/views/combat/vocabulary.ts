import type { Choice, NameProblem, Vocabulary } from '../../games/combat/names.js';
import { CHOICES, parseFighters } from '../../games/combat/names.js';
import { excerpt, languages } from '../../text/languages.js';

/** The fighters' names in every language that the bot speaks. */
const VOCABULARY: Vocabulary = {
  names: languages().flatMap((language) =>
    CHOICES.map(
      (choice) =>
        [choice, excerpt(language, choice === 'random' ? 'menu.random' : `fighter.${choice}.name`) ?? ''] as const,
    ),
  ),
  fillers: languages()
    .map((language) => excerpt(language, 'language.between-names'))
    .join(' '),
};

export function readFighters(typed: string): Choice[] | NameProblem {
  return parseFighters(typed, VOCABULARY);
}
