import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parse, type Token } from '@messageformat/parser';

/** Sentences by key, in ICU MessageFormat. */
export type Sentences = Record<string, string>;

const TYPES = { plural: 'number', selectordinal: 'number', function: 'number', select: 'string | boolean' };

export function readCatalogues(): Map<string, Sentences> {
  const files = readdirSync('locales').filter((file) => file.endsWith('.json'));
  return new Map(files.map((file) => [basename(file, '.json'), JSON.parse(readFileSync(`locales/${file}`, 'utf8'))]));
}

/** The TypeScript type of each argument that a sentence takes. */
export function argumentsOf(sentence: string): Map<string, string> {
  const found = new Map<string, string>();
  const visit = (token: Token | { type: 'octothorpe' }): void => {
    if (token.type === 'content' || token.type === 'octothorpe') return;
    if (token.type === 'argument') found.set(token.arg, found.get(token.arg) ?? 'string | number');
    else found.set(token.arg, TYPES[token.type]);
    if ('cases' in token) for (const inner of token.cases.flatMap(({ tokens }) => tokens)) visit(inner);
  };
  parse(sentence).forEach(visit);
  return found;
}
