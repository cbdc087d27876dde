import { describe, expect, test } from 'vitest';
import { DEFAULT_STYLE } from '../../../src/games/combat/style.js';
import { duel, startChallenge } from '../../../src/games/duel/duel.js';
import { COMPUTER, type Player } from '../../../src/games/players.js';
import { series, startSeries } from '../../../src/games/series/series.js';
import { cy, MINUTE, pick } from '../../support/moves.js';
import { ann, ben, TIMEOUT, taken } from '../../support/playing.js';

type Move = Parameters<typeof duel.play>[1];

const after = (guest: Player | null, ...moves: Move[]) =>
  moves.reduce((state, move) => taken(duel, state, move), startChallenge(ann, guest, DEFAULT_STYLE));
const from = (by: Player, type: 'decline' | 'cancel' | 'computer' | 'leave' | 'skip') => ({ type, by });
const hostPicks = pick(ann, 'vampire');
const guestPicks = pick(ben, 'medusa');

describe('accepting', () => {
  test.for([
    ['the host picks first', ben, [hostPicks, guestPicks]],
    ['the guest picks first', ben, [guestPicks, hostPicks]],
    ['the host has thought again', ben, [pick(ann, 'blue-men'), hostPicks, guestPicks]],
    ['the guest has thought again', ben, [pick(ben, 'blue-men'), guestPicks, hostPicks]],
    ['an open seat is taken last', null, [hostPicks, guestPicks]],
    ['an open seat is taken first', null, [guestPicks, hostPicks]],
  ] as const)('the second pick begins the game, with the host on the left, when %s', ([, guest, moves]) => {
    expect(after(guest, ...moves)).toMatchObject({
      phase: 'fighting',
      players: [ann, ben],
      bout: { fighters: ['vampire', 'medusa'] },
      hasWaited: false,
    });
  });

  test.for([
    ['was invited', COMPUTER, [hostPicks]],
    ['is called before the host’s pick', null, [from(ann, 'computer'), hostPicks]],
    ['is called after the host’s pick', null, [hostPicks, from(ann, 'computer')]],
  ] as const)('nobody waits for the pick of a computer that %s', ([, guest, moves]) => {
    expect(after(guest, ...moves)).toMatchObject({ phase: 'fighting', players: [ann, COMPUTER] });
  });

  test('an invitation names its host, and its guest once it has one', () => {
    const invitations = [after(null), after(null, hostPicks), after(null, guestPicks), after(ben)];
    expect(invitations.map(duel.players)).toEqual([[ann], [ann], [ann, ben], [ann, ben]]);
  });

  test('until both have picked it holds nothing and decides nothing, and leaving only withdraws', () => {
    const state = after(ben, hostPicks);
    expect([duel.stage(state), duel.holds(state), duel.outcome(state)]).toEqual(['inviting', [], undefined]);
    expect([ann, ben, cy].map((player) => duel.leaving(state, player))).toEqual(['withdraw', 'withdraw', undefined]);
  });

  test('each move gives it another five minutes', () => {
    const clocks = [after(ben), after(ben, hostPicks), after(ben, hostPicks, hostPicks)].map(duel.clock);
    expect(clocks.map((clock) => clock?.ms)).toEqual(Array(3).fill(5 * MINUTE));
    expect(new Set(clocks.map((clock) => clock?.id)).size).toBe(3);
  });
});

describe('withdrawing', () => {
  test.for([
    ['the host cancels', from(ann, 'cancel'), 'cancelled'],
    ['the host leaves', from(ann, 'leave'), 'cancelled'],
    ['the guest declines', from(ben, 'decline'), 'declined'],
    ['the guest leaves', from(ben, 'leave'), 'declined'],
    ['its time runs out', TIMEOUT, 'expired'],
    ['it is stopped', { type: 'abandon' }, 'stopped'],
  ] as const)('an invitation ends, and keeps no secret pick, when %s', ([, move, why]) => {
    expect(after(ben, hostPicks, move)).toMatchObject({ phase: 'withdrawn', why, picks: [null, null] });
  });

  test.for(['decline', 'leave'] as const)('a guest’s %s frees an open seat, and drops their pick', (type) => {
    const freed = after(null, guestPicks, from(ben, type));
    expect(freed).toMatchObject({ phase: 'inviting', guest: null, picks: [null, null] });
    expect(taken(duel, freed, pick(cy, 'barbarian'))).toMatchObject({ guest: cy, picks: [null, 'barbarian'] });
  });

  test('a withdrawn invitation is over: it has no clock and no result, and takes no move', () => {
    const state = after(ben, from(ann, 'cancel'));
    expect(duel.stage(state)).toBe('over');
    expect([duel.clock(state), duel.outcome(state), duel.leaving(state, ann)]).toEqual(Array(3).fill(undefined));
    expect([guestPicks, TIMEOUT].map((move) => duel.play(state, move, '', 0))).toEqual(['over', 'over']);
  });
});

describe('refusing', () => {
  test.for([
    ['a bystander may not take the guest’s seat', after(ben), pick(cy, 'medusa'), 'seat-taken'],
    ['a bystander may not take an open seat that is taken', after(null, guestPicks), pick(cy, 'medusa'), 'seat-taken'],
    ['a bystander may not take the computer’s seat', after(null, from(ann, 'computer')), guestPicks, 'seat-taken'],
    ['the computer may not take the guest’s seat', after(ben), from(ann, 'computer'), 'seat-taken'],
    ['the guest may not call the computer', after(ben), from(ben, 'computer'), 'host-only'],
    ['a bystander may not call the computer', after(null), from(cy, 'computer'), 'host-only'],
    ['the guest may not cancel', after(ben), from(ben, 'cancel'), 'host-only'],
    ['a bystander may not cancel', after(ben), from(cy, 'cancel'), 'host-only'],
    ['the host may not decline', after(ben), from(ann, 'decline'), 'guest-only'],
    ['a bystander may not decline', after(null), from(cy, 'decline'), 'guest-only'],
    ['a bystander has nothing to leave', after(ben), from(cy, 'leave'), 'not-a-player'],
    ['a move of the game itself must wait until it begins', after(ben), from(ann, 'skip'), 'stale'],
  ] as const)('%s', ([, state, move, reason]) => {
    expect(duel.play(state, move, '', 0)).toBe(reason);
  });

  test.for([
    ['a player’s pick', guestPicks, 'stale'],
    ['a player’s decline', from(ben, 'decline'), 'stale'],
    ['a player’s cancel', from(ann, 'cancel'), 'stale'],
    ['a player’s call for the computer', from(ann, 'computer'), 'stale'],
    ['a bystander’s pick', pick(cy, 'medusa'), 'seat-taken'],
    ['a bystander’s cancel', from(cy, 'cancel'), 'not-a-player'],
  ] as const)('once a challenge or a series has begun, %s is too late', ([, move, reason]) => {
    const begun = taken(series, taken(series, startSeries(ann, ben, 'normal', 'seed'), hostPicks), guestPicks);
    expect(series.play(begun, move, '', 0)).toBe(reason);
    expect(duel.play(after(ben, hostPicks, guestPicks), move, '', 0)).toBe(reason);
  });
});

describe('waiting for room', () => {
  const SINCE = 100 * MINUTE;
  const held = (state: ReturnType<typeof after>, move: Move, now: number) =>
    duel.shape.parse(duel.wait?.(state, move, now));
  const waiting = (guest: Player | null = ben) => held(after(guest, hostPicks), guestPicks, SINCE);

  test('both picks are kept, and so is whoever took an open seat, while nothing is held', () => {
    const state = waiting(null);
    expect(state).toMatchObject({ phase: 'waiting', guest: ben, picks: ['vampire', 'medusa'] });
    expect([duel.stage(state), duel.holds(state)]).toEqual(['inviting', []]);
  });

  test('it looks for room every three seconds', () => {
    const states = [after(ben), after(ben, hostPicks), waiting(), held(waiting(), TIMEOUT, SINCE + 3000)];
    const clocks = states.map(duel.clock);
    expect(clocks.slice(2).map((clock) => clock?.ms)).toEqual([3000, 3000]);
    expect(new Set(clocks.map((clock) => clock?.id)).size).toBe(4);
  });

  test('the game begins with those picks once there is room, and knows that it waited', () => {
    expect(taken(duel, waiting(), TIMEOUT, 'seed', SINCE + 3000)).toMatchObject({
      players: [ann, ben],
      bout: { fighters: ['vampire', 'medusa'] },
      hasWaited: true,
    });
  });

  test('it gives up ten minutes after it began to wait, whatever happened in between', () => {
    const looked = held(waiting(), TIMEOUT, SINCE + MINUTE);
    const repicked = held(looked, pick(ann, 'barbarian'), SINCE + 9 * MINUTE);
    const at = (now: number) => taken(duel, repicked, TIMEOUT, 'seed', now);
    expect(at(SINCE + 10 * MINUTE - 1)).toMatchObject({ bout: { fighters: ['barbarian', 'medusa'] } });
    expect(at(SINCE + 10 * MINUTE)).toMatchObject({ phase: 'withdrawn', why: 'no-room' });
  });

  test('a guest who gives up an open seat leaves the host’s pick, and the next guest waits afresh', () => {
    const freed = taken(duel, waiting(null), from(ben, 'decline'));
    expect(freed).toMatchObject({ phase: 'inviting', guest: null, picks: ['vampire', null] });
    const next = held(freed, pick(cy, 'medusa'), SINCE + 9 * MINUTE);
    expect(taken(duel, next, TIMEOUT, 'seed', SINCE + 11 * MINUTE)).toMatchObject({ players: [ann, cy] });
  });

  test.for([
    ['a first pick', after(ben), hostPicks],
    ['a refused pick', after(ben, hostPicks), pick(cy, 'medusa')],
    ['a move of the game itself', after(ben, hostPicks), from(ann, 'skip')],
    ['a game that has begun', after(ben, hostPicks, guestPicks), guestPicks],
  ] as const)('%s never waits', ([, state, move]) => {
    expect(duel.wait?.(state, move, SINCE)).toBeUndefined();
  });
});
