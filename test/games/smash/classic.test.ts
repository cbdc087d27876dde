import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hurt } from '../../../src/games/smash/field.js';
import { FIELD_SIZE } from '../../../src/games/smash/ground.js';
import { reopenLobby } from '../../../src/games/smash/lobby.js';
import { MODES } from '../../../src/games/smash/options.js';
import { leadersOf } from '../../../src/games/smash/places.js';
import { smash } from '../../../src/games/smash/smash.js';
import { gunner, type StartedSmash, startSmash } from '../../../src/games/smash/turns.js';
import { battleOf, endOf, onFlatGround, statesOf, withHealth } from '../../support/battles.js';
import { upTo } from '../../support/cast.js';
import { share } from '../../support/fairness.js';
import { TIMEOUT, taken } from '../../support/playing.js';

describe('turns', () => {
  test('the angle is kept between turns, and stays within 0 to 180', () => {
    const start = onFlatGround([100, 700]);
    const aim = (state: StartedSmash, degrees: number) =>
      taken(smash, state, { type: 'aim', by: gunner(state).player, turn: state.turn, degrees });
    expect([gunner(aim(start, 500)).angle, gunner(aim(start, -500)).angle]).toEqual([180, 0]);
    expect(gunner(taken(smash, taken(smash, aim(start, -4), TIMEOUT), TIMEOUT)).angle).toBe(gunner(start).angle - 4);
  });

  test('three turns in a row without a click put a player out, and any click starts the count again', () => {
    let state = onFlatGround([100, 700]);
    for (const turn of upTo(6)) {
      expect(state.phase).toBe('aiming');
      if (turn === 3) state = taken(smash, state, { type: 'aim', by: gunner(state).player, turn, degrees: 0 });
      state = taken(smash, state, TIMEOUT);
    }
    expect([state.phase, state.pumpkins.map(({ out }) => out?.why)]).toEqual(['finished', [undefined, 'idle']]);
  });

  test('if nobody hits anybody the rot ends it, in a draw, after round 24', () => {
    const end = endOf(onFlatGround([100, 700]), ({ seat }) => (seat === 0 ? 135 : 45));
    expect([end.round, smash.outcome(end)?.map(({ place }) => place)]).toEqual([24, [1, 1]]);
  });

  test('places follow the order of going out, and those who go together share one', () => {
    const battle = battleOf('places', 4);
    const pumpkins = hurt(
      hurt(battle.pumpkins, (_, seat) => (seat === 2 ? 100 : 0), { why: 'left', round: 1 }),
      (_, seat) => (seat < 2 ? 100 : 0),
      { why: 'smashed', round: 1 },
    );
    expect(smash.outcome({ ...battle, pumpkins })?.map(({ place }) => place)).toEqual([2, 2, 4, 1]);
  });

  test('leaving while one’s winning shot is in the air still wins', () => {
    const flying = [...statesOf(onFlatGround([100, 700]), ({ seat }) => (seat === 0 ? 90 : 45))].at(-2) as StartedSmash;
    expect(smash.outcome(taken(smash, flying, { type: 'leave', by: flying.pumpkins[1].player }))).toEqual(
      smash.outcome(flying),
    );
  });

  test('seats and the first turn are random', () => {
    const battles = upTo(1000).map((seed) => battleOf(`${seed}`, 2));
    for (const isFirst of [
      ({ seat }: StartedSmash) => seat === 0,
      ({ pumpkins }: StartedSmash) => pumpkins[0].player.id === '1',
    ])
      expect(share(battles.map(isFirst))).toBeCloseTo(0.5, 1);
  });

  test('a gun that was turned and not fired stays silent', () => {
    const start = onFlatGround([100, 700]);
    const aimed = taken(smash, start, { type: 'aim', by: gunner(start).player, degrees: 4 });
    expect(taken(smash, aimed, TIMEOUT)).toMatchObject({ phase: 'aiming', seat: 1, volley: [], passed: [0] });
  });

  test('in a rematch the computer that came last fires first, and no other', () => {
    for (const seed of upTo(10)) {
      const { pumpkins, ...battle } = battleOf(`${seed}`, 1, 3);
      const last = pumpkins.findLast(({ player }) => player.isComputer);
      const ended = {
        ...battle,
        pumpkins: hurt(pumpkins, (one) => (one === last ? 100 : 0), { why: 'smashed', round: 1 }),
      };
      const rematch = startSmash(reopenLobby({ id: '1', name: 'Host' }, ended, 0), `again ${seed}`);
      expect(gunner(rematch).avatar).toBe(last?.avatar);
    }
  });
});

test.for([
  [[100, 100], []],
  [[75, 100], [1]],
  [[100, 100, 85], []],
  [
    [100, 75, 100, 85],
    [0, 2],
  ],
])('with health %j, the crown is on %j', ([healths, seats]) => {
  const { pumpkins } = withHealth(battleOf('crown', healths.length), ...healths);
  expect(leadersOf(pumpkins).map((leader) => pumpkins.indexOf(leader))).toEqual(seats);
});

describe.for(MODES)('over hundreds of %s games', (mode) => {
  const anyBattle = fc
    .tuple(fc.nat(), fc.integer({ min: 2, max: 6 }))
    .map(([seed, people]) => battleOf(`${seed}`, people, 0, { mode }));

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
      { numRuns: 200, seed: 1 },
    );
  });

  test('a seed and its moves repeat a game, which is stored in under 9 KB', () => {
    for (const seed of upTo(5)) {
      const states = [...statesOf(battleOf(`${seed}`, 3, 3, { mode }))];
      expect(smash.shape.parse(states.at(-1))).toEqual(endOf(battleOf(`${seed}`, 3, 3, { mode })));
      expect(Math.max(...states.map((state) => JSON.stringify(state).length))).toBeLessThan(9000);
    }
  });
});
