import { expect, test } from 'vitest';
import { COMPUTER } from '../../../src/games/players.js';
import { AVATARS } from '../../../src/games/smash/field.js';
import { freeAvatars, isOpener, openSmashLobby, reopenLobby } from '../../../src/games/smash/lobby.js';
import { smash } from '../../../src/games/smash/smash.js';
import { STORM } from '../../support/battles.js';
import { upTo } from '../../support/cast.js';
import { ann, ben, TIMEOUT, taken } from '../../support/playing.js';

const cat = { id: '3', name: 'Cat' };
const play = (state, ...moves) => moves.reduce((now, move, index) => taken(smash, now, move, `${index}`, 7), state);
const refusal = (state, move, now = 0) => smash.play(state, move, '', now);
const join = (by, avatar) => ({ type: 'join', by, avatar });
const ADD = { type: 'add-computer', by: ann };
const REMOVE = { type: 'remove-computer', by: ann };
const START = { type: 'start', by: ann };
const leave = (by) => ({ type: 'leave', by });
const open = (...moves) => play(openSmashLobby(ann, 0), { type: 'enter', by: ben }, ...moves);
const pair = () => open(join(ann, 'joker'), join(ben, 'casper'));
const seated = ({ entrants }) => entrants.map(({ player }) => player.name || 'CPU');

test('it opens on its intro, holds the channel while it gathers or plays, and frees it at any end', () => {
  const lobby = openSmashLobby(ann, 0);
  const states = [lobby, pair(), play(pair(), START), play(pair(), TIMEOUT), play(pair(), { type: 'abandon' })];
  expect(states.map(({ phase }) => phase)).toEqual(['intro', 'lobby', 'aiming', 'expired', 'closed']);
  expect(states.map(smash.stage)).toEqual(['gathering', 'gathering', 'playing', 'over', 'over']);
  expect(states.map((state) => smash.holds(state))).toEqual([
    ...upTo(3).map(() => [{ name: 'smash', limit: 1 }]),
    [],
    [],
  ]);
  expect(states.map((state) => smash.clock(state)?.ms)).toEqual([300_000, 300_000, 10_000, undefined, undefined]);
  expect(states.map((state) => smash.leaving(state, ann))).toEqual([
    'withdraw',
    'withdraw',
    'forfeit',
    undefined,
    undefined,
  ]);
  expect(states.map((state) => smash.leaving(state, cat) ?? smash.outcome(state))).toEqual(states.map(() => undefined));
  expect([smash.players(lobby), smash.players(pair()), pair().touchedAt]).toEqual([[ann], [ann, ben], 7]);
  for (const ended of states.slice(3)) expect(refusal(ended, join(cat, 'batman'))).toBe('over');
});

test('a lobby takes no shot, and a game no lobby move', () => {
  const game = play(pair(), START);
  const lobbyMoves = [
    START,
    ADD,
    REMOVE,
    join(cat, 'batman'),
    { type: 'enter', by: ann },
    { type: 'choose', by: ann, options: {} },
  ];
  for (const move of lobbyMoves) expect(refusal(game, move)).toBe('stale');
  for (const type of ['aim', 'fire']) expect(refusal(pair(), { type, by: ann, degrees: 1, turn: 1 })).toBe('stale');
});

test('a person has one costume, which no other person can take', () => {
  expect(play(pair(), join(ben, 'batman')).entrants.map(({ avatar }) => avatar)).toEqual(['joker', 'batman']);
  expect(refusal(pair(), join(cat, 'casper'))).toBe('avatar-taken');
});

test('only the host adds and removes computers, and chooses', () => {
  const lobby = play(pair(), ADD, ADD);
  expect([seated(lobby), play(lobby, REMOVE).entrants]).toEqual([
    ['Ann', 'Ben', 'CPU', 'CPU'],
    lobby.entrants.slice(0, 3),
  ]);
  expect([seated(open(ADD, REMOVE)), refusal(pair(), REMOVE)]).toEqual([[], 'no-computer']);
  for (const move of [ADD, REMOVE, { type: 'choose', options: STORM }])
    expect(refusal(lobby, { ...move, by: ben })).toBe('host-only');
  const choose = (state, options) => play(state, { type: 'choose', by: ann, options });
  expect(choose(lobby, STORM)).toMatchObject({ mode: 'storm', turnSeconds: 20, level: 'easy' });
  expect(choose(choose(lobby, { turnSeconds: 60, level: 'hard' }), STORM)).toMatchObject({
    turnSeconds: 60,
    level: 'hard',
  });
});

test('a computer gives a person its costume, and in a full lobby its seat, and one seat is always the host’s', () => {
  const one = open(ADD);
  const swapped = play(one, join(ben, one.entrants[0].avatar));
  expect([seated(swapped), new Set(swapped.entrants.map(({ avatar }) => avatar)).size]).toEqual([['Ben', 'CPU'], 2]);

  const full = open(...upTo(5).map(() => ADD));
  const [free] = freeAvatars(full.entrants);
  expect(refusal(full, ADD)).toBe('lobby-full');
  expect(seated(play(full, join(ann, free)))).toEqual(['CPU', 'CPU', 'CPU', 'CPU', 'CPU', 'Ann']);
  for (const avatar of [free, full.entrants[0].avatar])
    expect(seated(play(full, join(ben, avatar)))).toEqual(['CPU', 'CPU', 'CPU', 'CPU', 'Ben']);

  const guests = open(...upTo(5).map((id) => join({ id: `1${id}`, name: 'Guest' }, AVATARS[id])));
  expect([refusal(guests, join(ben, 'batman')), seated(play(guests, join(ann, 'batman'))).length]).toEqual([
    'lobby-full',
    6,
  ]);
});

test('the host’s leaving hands the lobby to a person, or closes it', () => {
  expect(play(open(ADD, join(ben, 'casper')), leave(ann)).host).toEqual(ben);
  expect(play(pair(), join(cat, 'batman'), leave(ben))).toMatchObject({
    host: ann,
    entrants: [{ player: ann }, { player: cat }],
  });
  expect([play(open(ADD), leave(ann)).phase, refusal(pair(), leave(cat))]).toEqual(['closed', 'not-a-player']);
});

test('a start needs two pumpkins and a starter who has joined', () => {
  expect([refusal(open(join(ann, 'joker')), START), refusal(open(ADD, ADD), START)]).toEqual([
    'too-few-players',
    'not-joined',
  ]);
  expect([refusal(pair(), { ...START, by: ben }), refusal(pair(), { ...START, by: ben }, 120_000).phase]).toEqual([
    'too-soon',
    'aiming',
  ]);
});

test('a rematch seats its host and the computers, invites the other people, and knows who came last', () => {
  const ended = play(pair(), join(cat, 'batman'), ADD, START, leave(cat), leave(ann), leave(ben));
  const again = reopenLobby(ben, ended, 0);
  expect([again.phase, seated(again).sort(), again.invited.map(({ name }) => name).sort()]).toEqual([
    'lobby',
    ['Ben', 'CPU'],
    ['Ann', 'Cat'],
  ]);
  expect(
    smash
      .players(play(again, join(ann, 'joker')))
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['', 'Ann', 'Ben', 'Cat']);
  expect([cat, ann].map((player) => isOpener(again, { player, avatar: 'joker' }))).toEqual([true, false]);
  const computerLast = { ...again, entrants: [], opener: { player: COMPUTER, avatar: 'joker' } };
  expect(['joker', 'casper'].map((avatar) => isOpener(computerLast, { player: COMPUTER, avatar }))).toEqual([
    true,
    false,
  ]);
  expect(smash.players(computerLast)).toContainEqual(COMPUTER);
});

test('each turn and each shot has a clock of its own, and only a person’s turn can be lost', () => {
  const game = play(open(join(ann, 'joker'), ADD), START);
  const states = upTo(5).reduce((all) => [...all, play(all.at(-1), TIMEOUT)], [game]);
  const clocks = states.map(smash.clock);
  expect(new Set(clocks.map(({ id }) => id)).size).toBe(6);
  expect([...new Set(clocks.map(({ ms, graceMs, isTurn }) => `${ms} ${graceMs} ${isTurn}`))].sort()).toEqual([
    '10000 1000 true',
    '2000 undefined undefined',
    '3200 undefined undefined',
  ]);
});

test('a game that is cut short has a result only if someone is out, and a voided one never', () => {
  const game = play(pair(), join(cat, 'batman'), START);
  const places = (...moves) =>
    smash
      .outcome(play(game, ...moves))
      ?.map(({ place }) => place)
      .sort();
  expect(places(leave(cat), { type: 'abandon' })).toEqual([1, 1, 3]);
  expect([places({ type: 'abandon' }), places(leave(cat), { type: 'abandon', isVoid: true })]).toEqual([
    undefined,
    undefined,
  ]);
  expect(smash.leaving(play(game, leave(cat)), cat)).toBeUndefined();
});
