import { createRequire } from 'node:module';

/** The few sentences that are wanted in every language at once, so that no catalogue is loaded for them. */
type Excerpt = Readonly<Record<string, string>>;

const EXCERPTS: Readonly<Record<string, Excerpt>> = createRequire(import.meta.url)('#locales/excerpts.json');

/** Each is named after its file in `locales/`. */
export function languages(): string[] {
  return Object.keys(EXCERPTS);
}

/** `de`, `pt-BR` or `es-419`, as Discord has them, finds the file of that name, or else the one of its first part. */
export function languageFor(locale: string | null | undefined): string | undefined {
  return [locale, locale?.split('-')[0]].find((name): name is string => Object.hasOwn(EXCERPTS, name ?? ''));
}

/** In that language itself. */
export function languageName(language: string): string | undefined {
  return excerpt(language, 'language.name');
}

/** Undefined unless the build put that key among the excerpts. */
export function excerpt(language: string, key: string): string | undefined {
  return EXCERPTS[language]?.[key];
}
