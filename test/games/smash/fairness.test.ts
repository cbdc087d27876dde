import { describe, expect, test } from 'vitest';
import { seededDice } from '../../../src/games/dice.js';
import { computerAngle } from '../../../src/games/smash/computer.js';
import { MODES } from '../../../src/games/smash/options.js';
import { traceShot } from '../../../src/games/smash/shots.js';
import { battleOf, withHealth } from '../../support/battles.js';
import { upTo } from '../../support/cast.js';
import { measures, share } from '../../support/fairness.js';

/** These are quick, and so rough. The benchmark measures each target closely. */

describe('the computer', () => {
  const hitRate = (shots: number, healths: number[], target: number, wind = 0) =>
    share(
      upTo(200).map((seed) => {
        const battle = withHealth(battleOf(`${seed}`, 0, healths.length), ...healths);
        const field = { ...battle, wind, pumpkins: battle.pumpkins.map((pumpkin) => ({ ...pumpkin, shots })) };
        return traceShot(field, 0, computerAngle(field, 0, seededDice(`${seed}`, ''))).damage[target] > 0;
      }),
    );

  test('misses at first and closes in', () => {
    expect(hitRate(0, [100, 100], 1)).toBeLessThan(0.5);
    expect(hitRate(5, [100, 100], 1)).toBeGreaterThan(0.8);
  });

  test('goes for the leader, and not its neighbour', () => {
    expect(hitRate(5, [100, 50, 50, 75, 50], 3)).toBeGreaterThan(0.8);
  });

  test.for([-3, 3])('allows for a wind of %i', (wind) => {
    expect(hitRate(5, [100, 100], 1, wind)).toBeGreaterThan(0.8);
  });
});

describe.for(MODES)('%s', (mode) => {
  test('the computer’s first shot seldom hurts it', () => {
    expect(measures(200, { mode }).computerHurtsItself(6)).toBeLessThan(0.02);
  });

  test.for([
    ['easy', 0.75],
    ['hard', 0.25],
  ] as const)('the usual player beats the %s computer about %f of the time', ([level, wanted]) => {
    expect(Math.abs(measures(200, { mode, level }).personBeatsComputer() - wanted)).toBeLessThan(0.1);
  });

  test('no one angle mostly hits a neighbour', () => {
    expect(measures(40, { mode }).bestFixedAngle(6)).toBeLessThanOrEqual(0.6);
  });
});

test('in Storm skill counts for more than in Classic, and the first hit for less', () => {
  const [classic, storm] = MODES.map((mode) => measures(150, { mode }));
  expect(storm.goodBeatsPoor()).toBeGreaterThan(classic.goodBeatsPoor());
  expect(storm.firstHitWins()).toBeLessThan(classic.firstHitWins() - 0.1);
});
