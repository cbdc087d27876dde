import { describe, expect, test } from 'vitest';
import { traceShot } from '../../../src/games/smash/shots.js';
import { smash } from '../../../src/games/smash/smash.js';
import type { StartedSmash } from '../../../src/games/smash/turns.js';
import { battleOf, onFlatGround, STORM, statesOf, withHealth } from '../../support/battles.js';
import { upTo } from '../../support/cast.js';
import { TIMEOUT, taken } from '../../support/playing.js';

const by = (seat: number) => ({ id: `${seat}`, name: `Seat ${seat}` });
const fire = (seat: number, angle: number, turn = 1) => ({ type: 'fire', by: by(seat), turn, angle }) as const;
const aim = (seat: number, degrees: number) => ({ type: 'aim', by: by(seat), degrees }) as const;
const after = (start: StartedSmash, ...moves) => moves.reduce((state, move) => taken(smash, state, move), start);
const placesIn = (state: StartedSmash) => smash.outcome(state)?.map(({ place }) => place);

/** 80° and 100° are direct hits between neighbours, and 90° is one on yourself. */
const stormOf = (...healths: number[]) =>
  withHealth(onFlatGround([90, 400, 710].slice(0, healths.length), STORM), ...healths);

describe('a round', () => {
  test('waits for every person, in any order, and for no computer', () => {
    const waiting = after(stormOf(100, 100, 100), fire(2, 100), fire(0, 80));
    expect([waiting.phase, waiting.volley]).toEqual(['aiming', []]);
    expect(after(waiting, fire(1, 80)).pumpkins.map(({ health }) => health)).toEqual([100, 50, 75]);
    expect([...statesOf(battleOf('computers', 1, 2, STORM))][0].volley).toHaveLength(3);
  });

  test('keeps its clock while people aim and fire', () => {
    const start = stormOf(100, 100);
    expect(smash.clock(after(start, aim(0, 4), fire(1, 100)))).toEqual(smash.clock(start));
    expect(smash.clock(start)).toMatchObject({ ms: 20_000, isTurn: true });
  });

  test('refuses to turn or fire a gun that is locked in', () => {
    const locked = after(stormOf(100, 100), fire(0, 80), aim(0, 0));
    expect([aim(0, 1), fire(0, 45)].map((move) => smash.play(locked, move, '', 0))).toEqual(['locked-in', 'stale']);
  });

  test('at its end fires a gun that was aimed in it, and no other', () => {
    const flying = after(stormOf(100, 100, 100), aim(0, 5), aim(1, 0), TIMEOUT);
    expect([flying.volley.map(({ seat, landing }) => [seat, landing.flight.angle]), flying.passed]).toEqual([
      [[0, 80]],
      [1, 2],
    ]);
    expect(after(flying, TIMEOUT, TIMEOUT)).toMatchObject({ phase: 'aiming', round: 3, volley: [] });
  });

  test('ends when the last who had yet to fire leaves, and a leaver’s shell stays in its gun', () => {
    const leave = (seat: number) => ({ type: 'leave', by: by(seat) });
    const start = onFlatGround([90, 300, 500, 710], STORM);
    const flying = after(start, fire(0, 80), fire(1, 80), fire(2, 80), leave(1), leave(3));
    expect([flying.phase, flying.volley.map(({ seat }) => seat)]).toEqual(['flying', [0, 2]]);
  });

  test('has a wind of up to three arrows, which is never that of the round before', () => {
    const games = upTo(20).map((seed) => {
      const states = [...statesOf(battleOf(`${seed}`, 2, 0, STORM))];
      return states.filter(({ phase }) => phase === 'flying').map(({ volley }) => volley[0].landing.flight.wind);
    });
    expect(games.flatMap((winds) => winds.filter((wind, round) => wind === winds[round - 1]))).toEqual([]);
    expect(new Set(games.flat())).toEqual(new Set([-3, -2, -1, 0, 1, 2, 3]));
  });

  test('has every shell meet the field as it stood', () => {
    const start = stormOf(100, 10, 100);
    const flying = after(start, fire(0, 80), fire(1, 80), fire(2, 100));
    expect(flying.pumpkins.map(({ health, dealt }) => [health, dealt])).toEqual([
      [100, 25],
      [-40, 25],
      [75, 25],
    ]);
    const misses = after(start, fire(0, 75), fire(1, 86), fire(2, 96));
    expect(misses.volley).toEqual([75, 86, 96].map((angle, seat) => traceShot(start, seat, angle)));
    const { ground } = after(misses, TIMEOUT);
    expect(misses.volley.map(({ landing }) => ground[landing.at.x] <= 70)).toEqual([true, true, true]);
  });
});

describe('when the last pumpkins fall together', () => {
  test('the health nearest zero wins', () => {
    expect(placesIn(after(stormOf(10, 25), fire(0, 80), fire(1, 100)))).toEqual([2, 1]);
  });

  test('then the most damage dealt to others', () => {
    expect(placesIn(after(stormOf(25, 25, 25), fire(0, 80), fire(1, 100), fire(2, 90)))).toEqual([1, 1, 3]);
  });

  test('only then is it a draw', () => {
    expect(placesIn(after(stormOf(25, 25), fire(0, 80), fire(1, 100)))).toEqual([1, 1]);
  });

  test('the rot is settled the same way', () => {
    expect(placesIn(after({ ...stormOf(10, 5), round: 15 }, TIMEOUT))).toEqual([1, 2]);
  });

  test('by idling, neither wins', () => {
    expect(placesIn(after(stormOf(100, 50), TIMEOUT, TIMEOUT, TIMEOUT))).toEqual([1, 1]);
  });
});

test('two who fall together before the end share a place', () => {
  expect(placesIn(after(stormOf(10, 25, 100), fire(0, 80), fire(1, 100), fire(2, 45)))).toEqual([2, 2, 1]);
});
