import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build } from 'esbuild';
import { argumentsOf, readCatalogues, type Sentences } from './catalogues.js';

/** Compiles each catalogue, so that the bot loads no parser, and writes the types that hold the code to English's. */

// Its types describe ES modules, and it ships CommonJS.
const require = createRequire(import.meta.url);
const MessageFormat: new (language: string) => object = require('@messageformat/core');
const compileModule: (format: object, sentences: Sentences) => string = require('@messageformat/core/compile-module');

const catalogues = readCatalogues();
const english = catalogues.get('en') ?? {};

const members = Object.entries(english).map(([key, sentence]) => {
  const fields = [...argumentsOf(sentence)].map(([name, type]) => `${name}: ${type}`);
  return `  '${key}': ${fields.length > 0 ? `{ ${fields.join('; ')} }` : 'unknown'};\n`;
});
writeFileSync('src/text/messages.generated.ts', `export interface Messages {\n${members.join('')}}\n`);

const EXCERPTED = /^(command\.|language\.|fighter\..*\.name$|menu\.random$)/;
const excerpts = [...catalogues].map(([language, sentences]) => [
  language,
  Object.fromEntries(Object.entries(sentences).filter(([key]) => EXCERPTED.test(key))),
]);
mkdirSync('dist/locales', { recursive: true });
writeFileSync('dist/locales/excerpts.json', JSON.stringify(Object.fromEntries(excerpts)));

await Promise.all(
  [...catalogues].map(([language, sentences]) =>
    build({
      // A sentence that a translation lacks stays in English.
      stdin: { contents: compileModule(new MessageFormat(language), { ...english, ...sentences }), resolveDir: '.' },
      outfile: `dist/locales/${language}.cjs`,
      bundle: true,
      format: 'cjs',
      charset: 'utf8',
      logLevel: 'warning',
    }),
  ),
);
