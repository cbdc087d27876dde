import { expect, test } from 'vitest';
import { itemAt, optionNamed } from '../../src/games/lists.js';

test('an item that must exist is found from either end, and a miss is an error that says where', () => {
  expect([itemAt([0, 7], 0), itemAt([0, 7], -1)]).toEqual([0, 7]);
  expect(() => itemAt([0, 7], 3)).toThrow('No item 3 in a list of 2');
});

test.for([
  ['30', 30],
  ['3', undefined],
  ['', undefined],
  [null, undefined],
] as const)('only the very text of an option names it: %j is %j', ([text, option]) => {
  expect(optionNamed([10, 30, 60], text)).toBe(option);
});
