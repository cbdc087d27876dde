import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededDice } from '../../../src/games/dice.js';
import {
  anglesThrough,
  centreAt,
  distanceBetween,
  fly,
  PUMPKIN_RADIUS,
  pathOf,
} from '../../../src/games/smash/ballistics.js';
import { computerAngle } from '../../../src/games/smash/computer.js';
import { hurt, standing } from '../../../src/games/smash/field.js';
import { digCrater, FIELD_SIZE } from '../../../src/games/smash/ground.js';
import { traceShot } from '../../../src/games/smash/shots.js';
import { smash } from '../../../src/games/smash/smash.js';
import { gunner, type StartedSmash } from '../../../src/games/smash/turns.js';
import { battleOf, endOf, statesOf } from '../../support/battles.js';
import { upTo } from '../../support/cast.js';
import { TIMEOUT, taken } from '../../support/playing.js';

const ANGLES = [0, ...upTo(180)];
const anyBattle = fc
  .tuple(fc.string({ minLength: 6 }), fc.integer({ min: 2, max: 6 }))
  .map(([seed, people]) => battleOf(seed, people));

function onFlatGround(...xs: number[]): StartedSmash {
  const battle = battleOf('flat', xs.length);
  return {
    ...battle,
    seat: 0,
    firstSeat: 0,
    ground: Array(FIELD_SIZE.width).fill(100),
    pumpkins: battle.pumpkins.map((pumpkin, seat) => ({ ...pumpkin, x: xs[seat] })),
  };
}

const share = (results: boolean[]) => results.filter(Boolean).length / results.length;

describe('a shot', () => {
  test('takes 25 by a direct hit, 15 from each pumpkin near its blast, and never both', () => {
    const field = onFlatGround(100, 400, 480);
    expect(new Set(ANGLES.map((angle) => traceShot(field, 0, angle).damage.join()))).toEqual(
      new Set(['0,0,0', '25,0,0', '15,0,0', '0,25,0', '0,0,25', '0,15,0', '0,0,15', '0,15,15']),
    );
  });

  test('passes through a pie, and its blast does not hurt one', () => {
    const field = onFlatGround(100, 400, 700);
    const withPie = { ...field, pumpkins: hurt(field.pumpkins, (seat) => (seat === 1 ? 100 : 0), 'smashed') };
    expect(ANGLES.filter((angle) => traceShot(withPie, 0, angle).damage[1] > 0)).toEqual([]);
  });

  test('that leaves by the top comes back down, and one that leaves by the side changes nothing', () => {
    const field = onFlatGround(100, 700);
    expect(traceShot(field, 0, 90).damage).toEqual([25, 0]);
    const miss = traceShot(field, 0, 135);
    expect([miss.landing.struck, miss.damage, landShot(field, miss).ground]).toEqual(['nothing', [0, 0], field.ground]);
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
        fc.integer({ min: 0, max: 180 }),
        fc.nat(FIELD_SIZE.width - 1),
        ({ ground: hills, pumpkins }, angle, ridge) => {
          const ground = hills.with(ridge, FIELD_SIZE.ceiling);
          const [from, ...others] = pumpkins.map(({ x }) => centreAt(ground, x));
          const { ticks } = fly(ground, [from, ...others], from, angle).flight;
          const path = pathOf(from, angle);
          for (let tick = 1; tick < ticks - 1; tick += 0.5) {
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
      { numRuns: 2000 },
    );
  });
});

describe('turns', () => {
  test('the angle is kept between turns, and stays within 0 to 180', () => {
    const start = onFlatGround(100, 700);
    const aim = (state: StartedSmash, degrees: number) =>
      taken(smash, state, { type: 'aim', by: gunner(state).player, turn: state.turn, degrees });
    expect([gunner(aim(start, 500)).angle, gunner(aim(start, -500)).angle]).toEqual([180, 0]);
    expect(gunner(taken(smash, taken(smash, aim(start, -4), TIMEOUT), TIMEOUT)).angle).toBe(gunner(start).angle - 4);
  });

  test('three turns in a row without a click put a player out, and any click starts the count again', () => {
    let state = onFlatGround(100, 700);
    for (const turn of upTo(6)) {
      expect(state.phase).toBe('aiming');
      if (turn === 3) state = taken(smash, state, { type: 'aim', by: gunner(state).player, turn, degrees: 0 });
      state = taken(smash, state, TIMEOUT);
    }
    expect([state.phase, state.pumpkins.map(({ out }) => out?.why)]).toEqual(['finished', [undefined, 'idle']]);
  });

  test('if nobody hits anybody the rot ends it, in a draw, after round 24', () => {
    const end = endOf(onFlatGround(100, 700), ({ seat }) => (seat === 0 ? 135 : 45));
    expect([end.round, smash.outcome(end)?.map(({ place }) => place)]).toEqual([24, [1, 1]]);
  });

  test('places follow the order of going out, and those who go together share one', () => {
    const battle = battleOf('places', 4);
    const pumpkins = hurt(
      hurt(battle.pumpkins, (seat) => (seat === 2 ? 100 : 0), 'left'),
      (seat) => (seat < 2 ? 100 : 0),
      'smashed',
    );
    expect(smash.outcome({ ...battle, pumpkins })?.map(({ place }) => place)).toEqual([2, 2, 4, 1]);
  });

  test('leaving while one’s winning shot is in the air still wins', () => {
    const flying = [...statesOf(onFlatGround(100, 700), ({ seat }) => (seat === 0 ? 90 : 45))].at(-2) as StartedSmash;
    expect(smash.outcome(taken(smash, flying, { type: 'leave', by: flying.pumpkins[1].player }))).toEqual(
      smash.outcome(flying),
    );
  });
});

describe('over thousands of games', () => {
  test('the ground stays whole, in bounds and never rises, and every game ends', () => {
    fc.assert(
      fc.property(anyBattle, (start) => {
        const { floor, ceiling } = FIELD_SIZE;
        let before = start.ground;
        for (const { ground, round } of statesOf(start)) {
          const isSound =
            ground === before ||
            ground.every(
              (height, x) => Number.isInteger(height) && height >= floor && height <= Math.min(before[x], ceiling),
            );
          if (!isSound || round > 24) return false;
          before = ground;
        }
        return true;
      }),
      { numRuns: 1000 },
    );
  });

  test('a seed and its moves repeat a game', () => {
    fc.assert(
      fc.property(fc.string(), (seed) => void expect(endOf(battleOf(seed, 2, 2))).toEqual(endOf(battleOf(seed, 2, 2)))),
      { numRuns: 20 },
    );
  });

  test('on at least 99% of fresh maps everyone can damage each opponent', () => {
    const maps = upTo(2000).map((seed) => battleOf(`${seed}`, 2 + (seed % 5)));
    const canDamage = (field: StartedSmash, seat: number, target: number) => {
      const [from, to] = [seat, target].map((index) => centreAt(field.ground, field.pumpkins[index].x));
      return [...anglesThrough(from, to), ...ANGLES].some((angle) => traceShot(field, seat, angle).damage[target] > 0);
    };
    const fair = maps.map((field) =>
      field.pumpkins.every((_, seat) =>
        field.pumpkins.every((_, target) => seat === target || canDamage(field, seat, target)),
      ),
    );
    expect(share(fair)).toBeGreaterThanOrEqual(0.99);
  });

  test('seats and the first turn are random', () => {
    const battles = upTo(1000).map((seed) => battleOf(`${seed}`, 2));
    for (const isFirst of [
      ({ seat }: StartedSmash) => seat === 0,
      ({ pumpkins }: StartedSmash) => pumpkins[0].player.id === '1',
    ])
      expect(share(battles.map(isFirst))).toBeCloseTo(0.5, 1);
  });

  test('the computer misses at first and closes in', () => {
    const hitsOnShot = (shots: number) =>
      share(
        upTo(300).map((seed) => {
          const battle = battleOf(`${seed}`, 0, 2);
          const field = { ...battle, pumpkins: battle.pumpkins.map((pumpkin) => ({ ...pumpkin, shots })) };
          return traceShot(field, 0, computerAngle(field, 0, seededDice(`${seed}`, ''))).damage[1] > 0;
        }),
      );
    expect([hitsOnShot(0) < 0.2, hitsOnShot(3) > 0.6]).toEqual([true, true]);
  });

  test('the computer beats random aim nine times in ten, and loses to good aim', () => {
    const wins = (games: number, aim?: (battle: StartedSmash) => number) =>
      share(
        upTo(games).map(
          (seed) => standing(endOf(battleOf(`${seed}`, 1, 1), aim).pumpkins)[0]?.player.isComputer === true,
        ),
      );
    const perfect = (battle: StartedSmash) =>
      ANGLES.find((angle) => traceShot(battle, battle.seat, angle).damage[1 - battle.seat] > 0) ?? 45;
    expect([wins(500) >= 0.9, wins(20, perfect) < 0.5]).toEqual([true, true]);
  });
});
