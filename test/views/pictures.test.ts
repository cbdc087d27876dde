import { createCanvas } from '@napi-rs/canvas';
import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { COMPUTER } from '../../src/games/game.js';
import { AVATARS, landShot, traceShot } from '../../src/games/smash/board.js';
import { SHOT_MS } from '../../src/games/smash/smash.js';
import { draw } from '../../src/views/pictures/draw.js';
import { drawBoard, drawTrail } from '../../src/views/pictures/field.js';
import { DRAWABLE, write } from '../../src/views/pictures/lettering.js';
import { nameLabels } from '../../src/views/pictures/name-labels.js';
import { battleOf, endOf } from '../support/battles.js';
import { upTo } from '../support/cast.js';

test.for([90, 86, 88, 70, 45, 10, 135, 170])(
  'a shot at %i° plays once, is small, and ends on the true board',
  async (angle) => {
    const fresh = battleOf('pictures', 6);
    const before = { ...fresh, pumpkins: fresh.pumpkins.map((pumpkin) => ({ ...pumpkin, health: 15, angle })) };
    const shot = traceShot(before, 1, angle);
    const { bytes } = await draw({ kind: 'shot', before, shot });
    const gif = new GifReader(bytes);
    const frames = upTo(gif.numFrames()).map((frame) => frame - 1);
    const shown = new Uint8Array(800 * 450 * 4);
    for (const frame of frames) gif.decodeAndBlitFrameRGBA(frame, shown);

    const pen = createCanvas(800, 450).getContext('2d');
    drawBoard(pen, landShot(before, shot), 1);
    drawTrail(pen, shot.landing.flight, 0, shot.landing.flight.ticks);
    const wrong = pen.getImageData(0, 0, 800, 450).data.filter((value, index) => Math.abs(value - shown[index]) > 70);
    expect([gif.loopCount(), bytes.length < 150_000]).toEqual([null, true]);
    expect(wrong.length).toBeLessThan(20);
    expect(frames.slice(0, -1).reduce((ms, frame) => ms + gif.frameInfo(frame).delay * 10, 0)).toBe(SHOT_MS);
  },
);

test('every still is under 60 KB', async () => {
  const board = endOf(battleOf('stills', 6));
  const stills = [
    { kind: 'board', board: battleOf('stills', 6), aiming: 2 },
    { kind: 'lobby', entrants: board.pumpkins },
    { kind: 'ending', board, winners: board.pumpkins },
    { kind: 'intro', isMoving: false },
  ] as const;
  for (const subject of stills) expect((await draw(subject)).bytes.length).toBeLessThan(60_000);
});

test.for([
  [
    ['Zoë Дима', '𝓒𝓪𝓻𝓸𝓵 🎃 山'],
    ['Zoë Дима', 'Carol'],
  ],
  [
    ['山田太郎', 'Computer', '🎃🎃'],
    ['Player 1', 'CPU', 'Player 2'],
  ],
  [
    ['Christopher.B', 'Christopher_the_2nd'],
    [expect.stringMatching(/^Chris.*r\.B$/), expect.stringMatching(/^Chris.*….*2nd$/)],
  ],
  [
    ['Sam', 'Sam'],
    ['1 Sam', '2 Sam'],
  ],
  [
    ['cpu', 'Computer'],
    ['1 cpu', 'CPU'],
  ],
])('%j are drawn so that they can be told apart', ([names, drawn]) => {
  const entrants = names.map((name, seat) => ({
    avatar: AVATARS[seat],
    player: name === 'Computer' ? COMPUTER : { id: `${seat}`, name },
  }));
  expect(nameLabels(createCanvas(1, 1).getContext('2d'), entrants, { size: 25, maxWidth: 114 })).toEqual(drawn);
});

test('the font has every letter that a name may keep', () => {
  const pen = createCanvas(40, 40).getContext('2d');
  const look = (letter: string) => {
    pen.clearRect(0, 0, 40, 40);
    write(pen, letter, 20, 20, { size: 24 });
    return Buffer.from(pen.getImageData(0, 0, 40, 40).data).toString('base64');
  };
  const [box, blank] = [look('\u0378'), look(' ')];
  const letters = String.fromCharCode(...upTo(0x2100)).match(DRAWABLE) ?? [];
  expect(letters.filter((letter) => [box, blank].includes(look(letter)))).toEqual([' ']);
});
