import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replay } from '../../../src/games/combat/fight.js';
import { boutOf } from '../../../src/games/combat/names.js';
import { FIGHTER_IDS } from '../../../src/games/combat/roster.js';
import { languages } from '../../../src/text/languages.js';
import { translatorFor } from '../../../src/text/translator.js';
import { fighterName } from '../../../src/views/combat/fighters.js';
import { suggestFighters } from '../../../src/views/combat/names.js';
import { readFighters } from '../../../src/views/combat/vocabulary.js';
import { english } from '../../support/playing.js';

test.for([
  ['vampire medusa', 'vampire medusa'],
  ['  VAMPIRE   vs.  Medusa ', 'vampire medusa'],
  ['vampire,medusa', 'vampire medusa'],
  ['blue men bluemen', 'blue-men blue-men'],
  ['Blue-Men vs harry potter', 'blue-men harry-potter'],
  ['harry potter', 'harry-potter'],
  ['harry baba', 'harry-potter baba-yaga'],
  ['blue med', 'blue-men medusa'],
  ['blue, m', 'blue-men medusa'],
  ['blue m', 'blue-men'],
  ['v bar', 'vampire barbarian'],
  ['“baba yaga” random', 'baba-yaga random'],
  ['harry v medusa', 'harry-potter medusa'],
  ['harry v', 'harry-potter vampire'],
  ['v v v', 'vampire vampire'],
  ['vampire and medusa', 'vampire medusa'],
  ['the blue men against the Barbarian!', 'blue-men barbarian'],
  ['Médusa & Baba Yagá', 'medusa baba-yaga'],
  ['harry versus medusa', 'harry-potter medusa'],
  ['harry with medusa', 'harry-potter medusa'],
  ['harry x medusa', 'harry-potter medusa'],
  ['harry v the medusa', 'harry-potter medusa'],
  ['harry v,', 'harry-potter vampire'],
  ['blue/m', 'blue-men medusa'],
  ['blue ⚔️ m', 'blue-men medusa'],
  ['ｍｅｄｕｓａ', 'medusa'],
  ['', ''],
])('“%s” is %s', ([typed, ids]) => {
  expect(readFighters(typed)).toEqual(ids.split(' ').filter(Boolean));
});

test.for([
  ['vampyre medusa', { problem: 'unknown', word: 'vampyre', nearest: 'vampire' }],
  ['medusa potter', { problem: 'unknown', word: 'potter', nearest: 'harry-potter' }],
  ['b medusa', { problem: 'ambiguous', fits: ['barbarian', 'blue-men', 'baba-yaga'] }],
  ['harry barbrian', { problem: 'unknown', nearest: 'barbarian', before: ['harry-potter'] }],
  ['yaga', { problem: 'unknown', nearest: 'baba-yaga', before: [] }],
  ['men', { problem: 'unknown', nearest: 'blue-men' }],
  ['hairypotter', { problem: 'unknown', nearest: 'harry-potter' }],
  ['medusa ba', { problem: 'ambiguous', word: 'ba', fits: ['barbarian', 'baba-yaga'], before: ['medusa'] }],
  ['harry medusa baba', { problem: 'too-many', count: 3 }],
  ['@Bob', { problem: 'mention' }],
] as const)('“%s” is refused', ([typed, problem]) => {
  expect(readFighters(typed)).toMatchObject(problem);
});

test('a hundred characters are read, and no more', () => {
  expect(readFighters('medusa'.padEnd(100))).toEqual(['medusa']);
  expect(readFighters('medusa'.padEnd(101))).toEqual({ problem: 'too-long' });
});

test('whatever is typed, every suggestion fits Discord’s limits', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 150 }), (typed) => {
      for (const { name, value } of suggestFighters(english, typed, []))
        expect(`${name}\0${value}`).toMatch(/^.{1,100}\0.{1,100}$/s);
    }),
  );
});

test('naming the fighters that random chose repeats the fight', () => {
  const bouts = Array.from({ length: 200 }, (_, seed) => boutOf(['random', 'random'], `${seed}`));
  expect(new Set(bouts.map(({ fighters }) => fighters.join())).size).toBe(36);
  expect(replay(boutOf(bouts[0].fighters, '0'))).toEqual(replay(bouts[0]));
});

test('random chooses for a seed as it always has, and leaves a named fighter alone', () => {
  expect(boutOf(['random', 'random'], 'a').fighters).toEqual(['medusa', 'baba-yaga']);
  expect(boutOf(['vampire', 'random'], 'a')).toEqual({ fighters: ['vampire', 'baba-yaga'], seed: 'a' });
});

test('each fighter can be typed by its name in any language, and a suggestion’s label reads back', () => {
  for (const t of languages().map(translatorFor)) {
    for (const first of FIGHTER_IDS) {
      for (const second of FIGHTER_IDS) {
        const label = t('fight.pairing', { first: fighterName(t, first), second: fighterName(t, second) });
        expect([label, readFighters(label)]).toEqual([label, [first, second]]);
      }
    }
  }
});

test.for([
  ['vampiro contra bárbaro', 'vampire barbarian'],
  ['BLAUE MANNER gegen Baba Jaga', 'blue-men baba-yaga'],
  ['les hommes bleus et méduse', 'blue-men medusa'],
  ['h m', 'harry-potter medusa'],
  ['baba y harry', 'baba-yaga harry-potter'],
])('“%s” is read with English first', ([typed, ids]) => {
  expect(readFighters(typed)).toEqual(ids.split(' '));
});

test('a short form that English finds ambiguous stays so, and a slip in any language is pointed to its fighter', () => {
  expect(readFighters('hombres b')).toMatchObject({
    problem: 'ambiguous',
    fits: ['barbarian', 'blue-men', 'baba-yaga'],
  });
  expect(readFighters('azulez')).toMatchObject({ problem: 'unknown', nearest: 'blue-men' });
  expect(readFighters('randon').nearest).not.toBe('random');
});
