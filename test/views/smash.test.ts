import { describe, expect, test } from 'vitest';
import { smash } from '../../src/games/smash/smash.js';
import type { StartedSmash } from '../../src/games/smash/turns.js';
import { withUnicode } from '../../src/views/icons.js';
import { onFlatGround, STORM, withHealth } from '../support/battles.js';
import { TIMEOUT, taken } from '../support/playing.js';
import { fired, pageOf } from '../support/smash-pages.js';

const textOf = (state: StartedSmash) => {
  const { embeds, picture } = pageOf(state);
  return withUnicode(`${embeds[0].title}\n${embeds[0].description}\n${picture.alt}`);
};
const next = (state: StartedSmash) => taken(smash, state, TIMEOUT);
const without = (state: StartedSmash, seat: number) =>
  taken(smash, state, { type: 'leave', by: state.pumpkins[seat].player });

describe('a miss', () => {
  const field = onFlatGround([90, 400, 710]);

  test.for([
    [83, 'to the left of Seat 1'],
    [77, 'to the right of Seat 1'],
    [71, 'to the left of Seat 2'],
    [45, 'off the right edge'],
    [135, 'off the left edge'],
  ] as const)('at %i° is %s', ([angle, hint]) => {
    expect(textOf(next(fired(field, angle)))).toContain(`Seat 0 fired at ${angle}° and missed, ${hint}.`);
  });

  test('is never told against a pie', () => {
    expect(textOf(next(fired(without(field, 1), 77)))).toContain('to the left of Seat 2');
  });
});

test('nothing gives a result away while the shell is in the air', () => {
  const field = withHealth(onFlatGround([90, 400]), 100, 25);
  const [hit, miss] = [fired(field, 80), fired(field, 70)];
  expect(textOf(hit)).toBe(textOf(miss).replace('70°', '80°'));
  expect(textOf(next(hit))).toMatch(/Seat 0 wins.*Direct hit on Seat 1 \*\*−25/s);
});

test('each pie that no shell made is explained, until the end of the next round', () => {
  const field = withHealth(onFlatGround([90, 300, 500, 710], STORM), 100, 100, 10, 100);
  const left = without(field, 1);
  expect([left, next(left), next(next(left))].map((state) => textOf(state).includes('Seat 1 walked off'))).toEqual([
    true,
    true,
    false,
  ]);
  expect(textOf(next({ ...field, round: 15 }))).toContain('Seat 2 has rotted away');
  const sleepy = { ...field, pumpkins: field.pumpkins.with(3, { ...field.pumpkins[3], idleTurns: 2 }) };
  expect([textOf(sleepy), textOf(next(sleepy))]).toEqual([
    expect.stringContaining('**Seat 3**: click, or you are out!'),
    expect.stringContaining('Seat 3 dozed off'),
  ]);
});

describe('Storm', () => {
  test.for([
    [-3, '**←←← Strong wind** to the left.'],
    [0, '**No wind**'],
    [1, '**→ Light wind** to the right.'],
  ] as const)('tells a wind of %i in arrows and words', ([wind, words]) => {
    expect(textOf({ ...onFlatGround([90, 400], STORM), wind })).toContain(words);
  });

  test('sums up a large volley, and names its pies', () => {
    const field = withHealth(onFlatGround([90, 400, 710], STORM), 100, 50, 100);
    expect(textOf(next(fired(field, 80, 80, 100)))).toMatch(
      /Hit: \S+ \*\*−50\*\* \S+ \*\*−25\*\*\n🥧 Seat 1 is smashed/,
    );
    expect(textOf(next(fired(field, 135, 45, 45)))).toContain('Every shell missed');
  });

  test.for([
    [[10, 25], /Seat 1 wins.*health of Seat 1 ended nearest zero/s],
    [[25, 25], /A draw/],
  ] as const)('says how %j ends when both fall', ([healths, words]) => {
    expect(textOf(next(fired(withHealth(onFlatGround([90, 400], STORM), ...healths), 80, 100)))).toMatch(words);
  });

  test('says when damage decided it', () => {
    const field = withHealth(onFlatGround([90, 400], STORM), 25, 25);
    const ahead = { ...field, pumpkins: field.pumpkins.with(0, { ...field.pumpkins[0], dealt: 15 }) };
    expect(textOf(next(fired(ahead, 80, 100)))).toMatch(/Seat 0 wins.*Seat 0 had dealt the most damage/s);
  });
});
