import { expect } from 'vitest';
import { smash } from '../../src/games/smash/smash.js';
import type { StartedSmash } from '../../src/games/smash/turns.js';
import { draw } from '../../src/views/pictures/draw.js';
import { smashFrame } from '../../src/views/smash/smash.js';
import { decoded } from './pixels.js';
import { english, taken } from './playing.js';

export function pageOf(state: object) {
  const match = { id: '1', state, sequelId: null, isExited: false, scoring: null, deadline: 0, elapsedMs: 0 };
  return smashFrame(english, match).pages[0];
}

export async function pictureOf(state: object) {
  const { bytes } = await draw(pageOf(state).picture.subject);
  expect(bytes.length).toBeLessThan(60_000);
  return decoded(bytes);
}

/** From the gunner's seat onwards, each fires at their angle. */
export function fired(start: StartedSmash, ...angles: number[]): StartedSmash {
  const fire = (state: StartedSmash, angle: number, index: number) =>
    taken(smash, state, { type: 'fire', by: start.pumpkins[start.seat + index].player, turn: start.turn, angle });
  return angles.reduce(fire, start);
}
