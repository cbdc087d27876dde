import { expect, test } from 'vitest';
import { randomAgainstComputer } from '../../support/series.js';

const orders = (left: number[]): number[][] =>
  left.length === 0
    ? [[]]
    : left.flatMap((stake) => orders(left.filter((other) => other !== stake)).map((rest) => [stake, ...rest]));

test('the computer beats random picks at least 70% of the time, over all stake orders', () => {
  const winners = orders([1, 2, 3, 4, 5]).flatMap((stakes) =>
    Array.from({ length: 25 }, (_, game) => randomAgainstComputer(`${stakes} ${game}`, stakes).ending?.winner),
  );
  expect(winners.filter((winner) => winner === 1).length / winners.length).toBeGreaterThan(0.72);
});
