import { parse } from 'discord-markdown-parser';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { percent } from '../../src/text/numbers.js';
import { revealAt } from '../../src/views/combat/reveal.js';
import { parseAngle } from '../../src/views/smash/aiming.js';
import { escaped } from '../../src/views/user-text.js';
import { english } from '../support/playing.js';

test('whatever a user calls themselves, Discord’s markdown reads it as that text', () => {
  const piece = fc.constantFrom(
    ...'*_~`|\\<>#-[]()@:.a1 '.split(''),
    '<@123456789012345678>',
    '@everyone',
    'https://a.bc',
    '<t:1:R>',
    '> ',
    '-# ',
    '```',
  );
  fc.assert(
    fc.property(fc.array(piece, { minLength: 1 }), (pieces) => {
      const name = pieces.join('').trim();
      const nodes = parse(escaped(name), 'extended');
      expect(nodes.filter(({ type }) => type !== 'text')).toEqual([]);
      expect(
        nodes
          .map(({ content }) => content)
          .join('')
          .replaceAll('\u200b', ''),
      ).toBe(name);
    }),
    { numRuns: 1000 },
  );
});

test('a chance prints as 0% or 100% only when it is', () => {
  expect([0, 0.00001, 0.0057, 0.147, 0.9943, 0.99999, 1].map((chance) => percent(english, chance))).toEqual([
    '0%',
    '<0.1%',
    '0.6%',
    '15%',
    '99.4%',
    '>99.9%',
    '100%',
  ]);
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 999_999 }),
      fc.integer({ min: 0, max: 8 }),
      fc.nat(2),
      (digits, scale, decimals) => {
        const chance = digits / 1e6 / 10 ** scale;
        for (const either of [chance, 1 - chance])
          expect(percent(english, either, decimals)).not.toMatch(/^(0|100)(\.0+)?%$/);
      },
    ),
    { numRuns: 1000 },
  );
});

test('a fight of any length is shown in order, within its limit, at one edit a second at most', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 500 }), fc.constantFrom(1500, 2000, 4000), (rounds, roundMs) => {
      let [at, shown] = [0, 1];
      for (
        let frame = revealAt(0, rounds, roundMs, 26_000);
        frame.nextAtMs !== undefined;
        frame = revealAt(at, rounds, roundMs, 26_000)
      ) {
        expect([frame.nextAtMs - at >= 1000, frame.shown >= shown, frame.shown <= Math.max(1, rounds - 1)]).toEqual([
          true,
          true,
          true,
        ]);
        [at, shown] = [frame.nextAtMs, frame.shown];
      }
      expect(at).toBeLessThanOrEqual(26_000);
    }),
  );
});

test('an angle is read as people type it', () => {
  expect(['45', ' 45° ', '45 Degrees', '４５', '44,6', '0', '180'].map(parseAngle)).toEqual([
    45, 45, 45, 45, 45, 0, 180,
  ]);
  expect(['', '-5', '181', 'up', '4 5', '1e2'].map(parseAngle)).toEqual(Array(6).fill(undefined));
});
