import { expect, test } from 'vitest';
import { lobbyClock, lobbyShape, openLobby, refusalToStart } from '../../src/games/lobby.js';
import { cy, MINUTE } from '../support/moves.js';
import { ann, ben } from '../support/playing.js';

const OPENED = 1000 * MINUTE;
const lobby = lobbyShape.parse(openLobby(ann, OPENED));
const touchedAfter = (minutes: number) => ({ ...lobby, touchedAt: OPENED + minutes * MINUTE });

test.for([
  ['the host may start at once', ann, 0, undefined],
  ['another entrant may not start at once', ben, 0, 'too-soon'],
  ['another entrant may not start just short of two minutes', ben, 2 * MINUTE - 1, 'too-soon'],
  ['any entrant may start after two minutes', ben, 2 * MINUTE, undefined],
  ['a bystander may not start at once', cy, 0, 'not-joined'],
  ['a bystander may not start later', cy, 9 * MINUTE, 'not-joined'],
] as const)('%s', ([, by, waited, refusal]) => {
  expect(refusalToStart(lobby, [ann, ben], by, OPENED + waited)).toBe(refusal);
});

test('a host who has no seat may not start', () => {
  expect(refusalToStart(lobby, [ben, cy], ann, OPENED)).toBe('not-joined');
});

test('touching a lobby does not make the others wait longer to start it', () => {
  expect(refusalToStart(touchedAfter(2), [ann, ben], ben, OPENED + 2 * MINUTE)).toBeUndefined();
});

test.for([
  [0, 5],
  [4, 5],
  [5, 5],
  [7, 3],
  [10, 0],
  [12, 0],
])('a lobby idles five minutes and lives ten: touched after %i, it has %i left', ([touched, left]) => {
  expect(lobbyClock(touchedAfter(touched)).ms).toBe(left * MINUTE);
});

test('a touch starts the lobby’s clock again', () => {
  expect(lobbyClock(touchedAfter(0))).toEqual(lobbyClock(lobby));
  expect(lobbyClock(touchedAfter(1)).id).not.toBe(lobbyClock(lobby).id);
});
