import { remembered } from '../games/remembered.js';
import type { Translator } from './translator.js';

const formats = new Map<string, Intl.ListFormat>();

export function listed(
  { language }: Translator,
  items: readonly string[],
  type: 'conjunction' | 'disjunction' = 'conjunction',
): string {
  return remembered(formats, `${language} ${type}`, () => new Intl.ListFormat(language, { type })).format(items);
}

export function lines(...parts: (string | false | undefined)[]): string {
  return parts.filter((part) => typeof part === 'string').join('\n');
}
