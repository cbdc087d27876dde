import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  anglesThrough,
  centreAt,
  distanceBetween,
  fly,
  PUMPKIN_RADIUS,
  pathOf,
} from '../../../src/games/smash/ballistics.js';
import { BLAST_RADIUS, digCrater, FIELD_SIZE } from '../../../src/games/smash/ground.js';
import { groundAfter, traceShot } from '../../../src/games/smash/shots.js';
import { battleOf, onFlatGround } from '../../support/battles.js';
import { upTo } from '../../support/cast.js';
import { share } from '../../support/fairness.js';

const ANGLES = [0, ...upTo(180)];
const anyWind = fc.integer({ min: -3, max: 3 });
const anyAngle = fc.integer({ min: 0, max: 180 });
const anyBattle = fc
  .tuple(fc.nat(), fc.integer({ min: 2, max: 6 }), anyWind)
  .map(([seed, people, wind]) => ({ ...battleOf(`${seed}`, people), wind }));

describe('a shot', () => {
  test('takes 25 by a direct hit, 15 from each pumpkin near its blast, and never both', () => {
    const field = onFlatGround([100, 400, 480]);
    expect(new Set(ANGLES.map((angle) => traceShot(field, 0, angle).damage.join()))).toEqual(
      new Set(['0,0,0', '25,0,0', '15,0,0', '0,25,0', '0,0,25', '0,15,0', '0,0,15', '0,15,15']),
    );
  });

  test('passes through a pie, and its blast does not hurt one', () => {
    const pumpkins = [100, 400, 700].map((x) => ({ x, out: x === 400 }));
    const field = { ...onFlatGround([100, 700]), pumpkins };
    expect(ANGLES.filter((angle) => traceShot(field, 0, angle).damage[1] > 0)).toEqual([]);
  });

  test('that leaves by the top comes back down, and one that leaves by the side changes nothing', () => {
    const field = onFlatGround([100, 700]);
    expect(traceShot(field, 0, 90).damage).toEqual([25, 0]);
    const miss = traceShot(field, 0, 135);
    expect([miss.landing.struck, miss.damage, groundAfter(field.ground, [miss])]).toEqual([
      'nothing',
      [0, 0],
      field.ground,
    ]);
  });

  test('digs a round crater, takes all the ground above it, and stops at the floor', () => {
    const wall = Array.from({ length: FIELD_SIZE.width }, (_, x) => (x < 400 ? 100 : 240));
    expect([369, 370, 400, 418, 430, 431].map((x) => digCrater(wall, { x: 400, y: 120 })[x])).toEqual([
      100, 100, 90, 96, 120, 240,
    ]);
    expect(digCrater(wall, { x: 100, y: 25 })[100]).toBe(FIELD_SIZE.floor);
  });

  test('never passes through a ridge one pixel wide, or a pumpkin', () => {
    fc.assert(
      fc.property(
        anyBattle,
        anyAngle,
        fc.nat(FIELD_SIZE.width - 1),
        ({ ground: hills, pumpkins, wind }, angle, ridge) => {
          const ground = hills.with(ridge, FIELD_SIZE.ceiling);
          const [from, ...others] = pumpkins.map(({ x }) => centreAt(ground, x));
          const { flight } = fly(ground, [from, ...others], { from, angle, wind });
          const path = pathOf(flight);
          for (let tick = 1; tick < flight.ticks - 1; tick += 0.5) {
            const shell = path(tick);
            // Between two ticks a shell may shave a corner by less than a pixel.
            if (
              shell.y < ground[Math.floor(shell.x)] - 1 ||
              others.some((other) => distanceBetween(shell, other) < PUMPKIN_RADIUS - 1)
            )
              return false;
          }
          return true;
        },
      ),
      { numRuns: 1000, seed: 1 },
    );
  });

  test('hurts each pumpkin that its fireball touches, and no other', () => {
    fc.assert(
      fc.property(anyBattle, anyAngle, (field, angle) => {
        const { landing, damage } = traceShot(field, 1, angle);
        const touched = field.pumpkins.map(
          ({ x }) =>
            landing.struck !== 'nothing' &&
            distanceBetween(landing.at, centreAt(field.ground, x)) <= BLAST_RADIUS + PUMPKIN_RADIUS,
        );
        expect(damage.map((points) => points > 0)).toEqual(touched);
      }),
      { numRuns: 2000, seed: 1 },
    );
  });
});

describe('the wind', () => {
  test('carries a lob further with each arrow, to the side that it blows to', () => {
    const field = onFlatGround([400, 790]);
    const drifts = [-3, -2, 2, 3].map((wind) => traceShot({ ...field, wind }, 0, 90).landing.at.x - 400);
    expect(drifts.map((drift) => Math.round(drift / 44))).toEqual([-3, -2, 2, 3]);
  });

  test('is allowed for by both of the angles through a point', () => {
    const across = fc.oneof(fc.integer({ min: -600, max: -80 }), fc.integer({ min: 80, max: 600 }));
    fc.assert(
      fc.property(across, fc.nat(100), anyWind, (x, y, wind) =>
        anglesThrough({ x: 0, y: 0 }, { x, y: y + 50 }, wind).every((angle) => {
          const path = pathOf({ from: { x: 0, y: 0 }, angle, wind });
          return upTo(3000).some((tick) => distanceBetween(path(tick), { x, y: y + 50 }) < 1);
        }),
      ),
      { seed: 1 },
    );
  });
});

describe('a fresh field', () => {
  const fields = upTo(1000).map((seed) => battleOf(`${seed}`, 2 + (seed % 5)));

  test('has its pumpkins well inside it, apart, and at uneven gaps', () => {
    for (const { pumpkins } of fields) {
      const xs = pumpkins.map(({ x }) => x);
      const gaps = xs.slice(1).map((x, seat) => x - xs[seat]);
      expect([Math.min(...xs) >= 50, Math.max(...xs) <= 750, Math.min(...gaps) >= 79]).toEqual([true, true, true]);
      if (gaps.length === 5) expect(Math.max(...gaps) - Math.min(...gaps)).toBeGreaterThan(50);
    }
  });

  test('lets everyone damage each opponent, 99 times in 100, in any wind', () => {
    const fair = fields.map((calm, index) => {
      const field = { ...calm, wind: (index % 7) - 3 };
      const centres = field.pumpkins.map(({ x }) => centreAt(field.ground, x));
      const canDamage = (seat: number, target: number) =>
        [...anglesThrough(centres[seat], centres[target], field.wind).map(Math.round), ...ANGLES].some(
          (angle) => traceShot(field, seat, angle).damage[target] > 0,
        );
      return centres.every((_, seat) => centres.every((_, target) => seat === target || canDamage(seat, target)));
    });
    expect(share(fair)).toBeGreaterThanOrEqual(0.99);
  });
});
