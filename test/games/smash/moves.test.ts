import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededDice } from '../../../src/games/dice.js';
import { anglesThrough, distanceBetween, pathOf } from '../../../src/games/smash/ballistics.js';
import { makeGround } from '../../../src/games/smash/ground.js';
import { smash } from '../../../src/games/smash/smash.js';
import { battleOf, onFlatGround, STORM } from '../../support/battles.js';
import { upTo } from '../../support/cast.js';
import { TIMEOUT, taken } from '../../support/playing.js';

const play = (state, ...moves) => moves.reduce((now, move) => taken(smash, now, move), state);
const refusal = (state, move) => smash.play(state, move, '', 0);
const playerAt = (state, seat: number) => state.pumpkins[seat].player;
const three = () => onFlatGround([100, 400, 700]);
const offTheEdge = (state, seat: number) => ({
  type: 'fire',
  by: playerAt(state, seat),
  turn: state.turn,
  angle: seat === 0 ? 135 : 45,
});

test('each refusal names its cause', () => {
  const game = three();
  const leave = (seat: number) => ({ type: 'leave', by: playerAt(game, seat) });
  expect([
    refusal(game, { ...offTheEdge(game, 0), by: { id: 'other', name: '' } }),
    refusal(game, offTheEdge(game, 1)),
    refusal(game, { ...offTheEdge(game, 0), turn: game.turn + 1 }),
    refusal(play(game, offTheEdge(game, 0)), offTheEdge(game, 1)),
    refusal(play(game, leave(1)), leave(1)),
    refusal(play(game, leave(1), leave(2)), leave(0)),
  ]).toEqual(['not-a-player', 'not-your-turn', 'stale', 'stale', 'knocked-out', 'over']);
  expect(smash.players(game)).toEqual(upTo(3).map((seat) => playerAt(game, seat - 1)));
});

test('turns count up and pass over pies, a round ends with its last seat, and only Storm has wind', () => {
  let game = play(three(), { type: 'leave', by: playerAt(three(), 1) });
  const seen = upTo(4).map(() => {
    game = play(game, offTheEdge(game, game.seat), TIMEOUT);
    return [game.turn, game.seat, game.round, game.wind].join();
  });
  expect(seen).toEqual(['2,2,1,0', '3,0,2,0', '4,2,2,0', '5,0,3,0']);
  expect([game.pumpkins.map(({ shots }) => shots), game.ground]).toEqual([[2, 0, 2], three().ground]);
  expect([battleOf('a', 2).wind, Math.abs(battleOf('a', 2, 0, STORM).wind) > 0]).toEqual([0, true]);
});

test('a forfeit is early before round 3, and so is dozing off without ever having clicked', () => {
  const earlyAfter = (why: string, round: number) => {
    const game = onFlatGround([100, 700]);
    const pumpkins = game.pumpkins.with(0, { ...game.pumpkins[0], out: { order: 0, round, why } });
    return smash.outcome({ ...game, pumpkins }).map(({ score }) => score.kind === 'rating' && score.isEarlyForfeit);
  };
  expect([earlyAfter('left', 2), earlyAfter('idle', 3)]).toEqual([
    [true, false],
    [true, false],
  ]);
  expect([earlyAfter('left', 3), earlyAfter('idle', 4), earlyAfter('smashed', 1)].flat()).not.toContain(true);
});

test('both angles through a point pass through it, in any wind, the lob first', () => {
  const point = fc.record({ x: fc.integer({ min: 200, max: 600 }), y: fc.integer({ min: 60, max: 200 }) });
  fc.assert(
    fc.property(point, point, fc.integer({ min: -3, max: 3 }), (from, to, wind) => {
      fc.pre(Math.abs(from.x - to.x) > 50 && to.y > from.y);
      const [lob, flat] = anglesThrough(from, to, wind);
      for (const angle of [lob, flat]) {
        const path = pathOf({ from, angle, wind });
        expect(Math.min(...upTo(2700).map((tick) => distanceBetween(path(tick), to)))).toBeLessThan(0.5);
      }
      expect(Math.abs(lob - 90)).toBeLessThan(Math.abs(flat - 90));
    }),
    { numRuns: 30 },
  );
});

test('fresh ground is hilly, and has no cliff', () => {
  for (const seed of upTo(20)) {
    const ground = makeGround(seededDice(`${seed}`, ''));
    expect(Math.max(...ground) - Math.min(...ground)).toBeGreaterThan(20);
    expect(Math.max(...ground.slice(1).map((height, x) => Math.abs(height - ground[x])))).toBeLessThan(3);
  }
});
