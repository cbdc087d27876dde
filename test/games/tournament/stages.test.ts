import { expect, test } from 'vitest';
import { openTournament } from '../../../src/games/tournament/lobby.js';
import { championOf, currentRound, isStillIn, planners } from '../../../src/games/tournament/state.js';
import { tournament } from '../../../src/games/tournament/tournament.js';
import { upTo } from '../../support/cast.js';
import { TIMEOUT, taken } from '../../support/playing.js';

const people = (count: number) => upTo(count).map((id) => ({ id: `${id}`, name: `P${id}` }));
const [host, second, third] = people(3);
const outsider = { id: '99', name: 'Out' };
const play = (state, ...moves) => moves.reduce((now, move, index) => taken(tournament, now, move, `${index}`), state);
const refusal = (state, move) => tournament.play(state, move, '', 0);
const lobby = play(openTournament(host, 0), { type: 'join', by: second }, { type: 'join', by: third });
const timeouts = (count: number) => upTo(count).map(() => TIMEOUT);
const after = (steps: number) => play(lobby, { type: 'start', by: host }, ...timeouts(steps));

test('each phase has its stage and a clock of its own, and holds the channel until the end', () => {
  const states = [lobby, ...[0, 1, 2, 3, 4, 5, 6].map(after), play(lobby, TIMEOUT), play(lobby, { type: 'abandon' })];
  expect(states.map(({ phase }) => phase).join()).toBe(
    'lobby,opening,planning,showing,opening,planning,showing,finished,expired,closed',
  );
  expect(states.map(tournament.stage)).toEqual(['gathering', ...upTo(6).map(() => 'playing'), 'over', 'over', 'over']);
  const clocks = states.map(tournament.clock).filter(Boolean);
  expect(clocks.map(({ ms, isTurn }) => (isTurn ? [ms] : ms))).toEqual([
    300_000,
    10_000,
    [35_000],
    3000,
    10_000,
    [35_000],
    3000,
  ]);
  expect(new Set(clocks.map(({ id }) => id)).size).toBe(7);
  expect(states.flatMap((state) => tournament.holds(state))).toEqual(
    upTo(7).map(() => ({ name: 'tournament', limit: 1 })),
  );
  for (const ended of states.slice(7)) expect(refusal(ended, { type: 'join', by: outsider })).toBe('over');
});

test('leaving costs a place only while that place is in doubt', () => {
  const [final, fought] = [after(3), after(5)];
  const finalist = final.competitors[currentRound(final).ties[0].entrants[0]].player;
  const beaten = final.competitors.find((_, entrant) => !isStillIn(final, entrant)).player;
  expect([lobby, final, fought, after(6)].map((state) => tournament.leaving(state, finalist))).toEqual([
    'withdraw',
    'forfeit',
    'skip',
    undefined,
  ]);
  expect([tournament.leaving(lobby, outsider), tournament.leaving(final, beaten)]).toEqual([undefined, undefined]);
  expect([outsider, beaten].map((by) => refusal(final, { type: 'leave', by }))).toEqual([
    'not-a-player',
    'knocked-out',
  ]);
  expect(play(fought, { type: 'leave', by: finalist })).toEqual(after(6));
});

test('a lobby takes no line-up, a round no lobby move, and an outsider makes no line-up', () => {
  for (const type of ['start', 'join', 'add-computers']) expect(refusal(after(0), { type, by: host })).toBe('stale');
  const ready = { type: 'ready', by: outsider, round: 1 };
  expect([refusal(lobby, ready), refusal(after(0), ready)]).toEqual(['stale', 'not-a-player']);
});

test('it names its entrants and tipsters once each, and takes 500 tipsters', () => {
  const back = (by) => ({ type: 'back', by, round: 1, side: 0 });
  const idle = after(0).competitors.find(
    (competitor) => !planners(after(0)).some(({ player }) => player.id === competitor.player.id),
  ).player;
  expect(tournament.players(lobby)).toEqual(people(3));
  expect(tournament.players(play(after(0), back(outsider), back(idle)))).toEqual([...people(3), outsider]);
  const tipsters = upTo(500).map((id) => ({ player: { id: `t${id}`, name: '' }, calls: 0, backs: null }));
  expect(refusal({ ...after(0), tipsters }, back(outsider))).toBe('too-many-tipsters');
  expect(play({ ...after(0), tipsters }, back(tipsters[0].player)).tipsters).toHaveLength(500);
});

test('two finalists who both leave crown nobody', () => {
  const final = after(3);
  const leaving = planners(final).map(({ player }) => ({ type: 'leave', by: player }));
  const end = play(final, ...leaving, ...timeouts(2));
  expect([end.phase, championOf(end)]).toEqual(['stopped', undefined]);
});
