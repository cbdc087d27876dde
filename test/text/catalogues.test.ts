import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { argumentsOf } from '../../scripts/catalogues.js';
import { scratch } from '../support/scratch.js';

test('a sentence’s arguments get the types that their use calls for', () => {
  expect(
    Object.fromEntries(argumentsOf('{who} {n, plural, one {# {n} {mood, select, other {{what}}}} other {#}}')),
  ).toEqual({
    who: 'string | number',
    n: 'number',
    mood: 'string | boolean',
    what: 'string | number',
  });
});

test('the check names each unused key, and each slip of a translation', () => {
  const folder = scratch();
  for (const name of ['src', 'commands', 'locales']) mkdirSync(join(folder, name));
  const en = { 'a.used': '{name}', 'a.unused': '', 'pet.cat.name': '', 'pet.dog.name': '' };
  const de = { 'a.used': '{nmae}', 'a.unused': '', 'pet.cat.name': '', 'a.extra': '' };
  for (const [language, sentences] of Object.entries({ en, de }))
    writeFileSync(join(folder, 'locales', `${language}.json`), JSON.stringify(sentences));
  writeFileSync(join(folder, 'src', 'view.ts'), `t('a.used'); const pet = 'cat'; t(\`pet.\${pet}.name\`);`);
  const { status, stderr } = spawnSync(resolve('node_modules/.bin/tsx'), [resolve('scripts/check-locales.ts')], {
    cwd: folder,
    encoding: 'utf8',
  });
  expect([status, ...stderr.trim().split('\n')]).toEqual([
    1,
    'en.json: nothing uses a.unused',
    'en.json: nothing uses pet.dog.name',
    'de.json: a.used is given no {nmae}',
    'de.json: a.used leaves out {name}',
    'de.json: pet.dog.name is missing',
    'de.json: a.extra is not in en.json',
  ]);
});
