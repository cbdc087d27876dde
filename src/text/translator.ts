import { createRequire } from 'node:module';
import { remembered } from '../games/remembered.js';
import { excerpt, languageFor } from './languages.js';
import type { Messages } from './messages.generated.js';

export const ENGLISH = 'en';

type Key = keyof Messages;

/** A key that may be one of several needs the arguments of them all. */
type ArgumentsOf<Keys extends Key> = (Keys extends Key ? (values: Messages[Keys]) => void : never) extends (
  values: infer All,
) => void
  ? All
  : never;

/** A catalogue from `locales/`, compiled by the build. */
export type Catalogue = Readonly<Record<Key, (values?: unknown) => string>>;

/** Gives the sentence with this key, in one language. */
export interface Translator {
  <Keys extends Key>(key: Keys, ...values: unknown extends ArgumentsOf<Keys> ? [] : [ArgumentsOf<Keys>]): string;
  readonly language: string;
}

const require = createRequire(import.meta.url);
const translators = new Map<string, Translator>();

export function translatorOf(language: string, catalogue: Catalogue): Translator {
  return Object.assign((key: Key, ...[values]: unknown[]) => catalogue[key](values), { language });
}

/** A catalogue is loaded when it is first used. A language that has none gets English. */
export function translatorFor(locale: string): Translator {
  const language = languageFor(locale) ?? ENGLISH;
  return remembered(translators, language, () => translatorOf(language, require(`#locales/${language}.cjs`).default));
}

/** Knows only the language's excerpts, such as the descriptions of commands. `rest` gives all else. */
export function excerptTranslator(language: string, rest: Translator): Translator {
  const t = (key: Key, ...values: [never]): string => excerpt(language, key) ?? rest(key, ...values);
  return Object.assign(t as Translator, { language });
}
