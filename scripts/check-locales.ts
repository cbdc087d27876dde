import { readdirSync, readFileSync } from 'node:fs';
import { argumentsOf, readCatalogues } from './catalogues.js';

/** The type checker finds a missing key and a wrong argument in the code. This finds the rest. */

const source = ['src', 'commands']
  .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => `${folder}/${file}`))
  .filter((file) => file.endsWith('.ts') && !file.includes('generated') && !file.includes('playground'))
  .map((file) => readFileSync(file, 'utf8'))
  .join();
const literals = new Set([...source.matchAll(/'([\w.-]+)'/g)].map(([, text]) => text));
const templates = [...source.matchAll(/`(\w[\w.-]*\.\$\{[^`]+)`/g)].map(
  ([, text = '']) =>
    new RegExp(`^${text.replace(/\$\{[^}]+\}|[^\w-]/g, (part) => (part === '.' ? '\\.' : '([\\w-]+)'))}$`),
);

/** A key that is built from a template counts only if each part that fills it is written somewhere. */
function isUsed(key: string): boolean {
  return (
    literals.has(key) ||
    templates.some((template) =>
      template
        .exec(key)
        ?.slice(1)
        .every((part) => literals.has(part)),
    )
  );
}

const catalogues = readCatalogues();
const english = catalogues.get('en') ?? {};
const problems = Object.keys(english).flatMap((key) => (isUsed(key) ? [] : `en.json: nothing uses ${key}`));

for (const [language, sentences] of catalogues) {
  for (const key of new Set([...Object.keys(english), ...Object.keys(sentences)])) {
    const [original, translated] = [english[key], sentences[key]];
    if (original === undefined || translated === undefined) {
      problems.push(`${language}.json: ${key} is ${original === undefined ? 'not in en.json' : 'missing'}`);
      continue;
    }
    const [given, taken] = [argumentsOf(original), argumentsOf(translated)];
    for (const name of taken.keys())
      if (!given.has(name)) problems.push(`${language}.json: ${key} is given no {${name}}`);
    // A language may have no use for a choice that English makes, but it shows all that English shows.
    for (const [name, type] of given)
      if (!taken.has(name) && !type.includes('boolean')) problems.push(`${language}.json: ${key} leaves out {${name}}`);
  }
}

for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
