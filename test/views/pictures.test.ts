import { createCanvas } from '@napi-rs/canvas';
import { GifReader } from 'omggif';
import { expect, onTestFinished, test } from 'vitest';
import { landShot, traceShot } from '../../src/games/smash/board.js';
import { SHOT_MS } from '../../src/games/smash/smash.js';
import { draw } from '../../src/views/pictures/draw.js';
import { drawBoard, drawTrail } from '../../src/views/pictures/field.js';
import { DRAWABLE, drawableName, write } from '../../src/views/pictures/lettering.js';
import { Painter } from '../../src/views/pictures/painter.js';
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
  ['Zoë Дмитрий Nguyễn', 'Zoë Дмитрий Nguyễn'],
  ['𝓒𝓪𝓻𝓸𝓵 🎃 山', 'Carol'],
  ['山田 (太郎)', 'Casper'],
  ['🎃🎃', 'Casper'],
])('%s is drawn as %s', ([name, drawn]) => {
  expect(drawableName({ avatar: 'casper', player: { id: '1', name } })).toBe(drawn);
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

test('a painter that is never idle does not pile up memory', async () => {
  const painter = new Painter();
  onTestFinished(() => painter.stop());
  const paint = () => painter.paint({ kind: 'lobby', entrants: [] });
  await paint();
  const before = process.memoryUsage.rss();
  let most = before;
  const paintOnAndOn = async () => {
    for (const _ of upTo(10)) {
      await paint();
      most = Math.max(most, process.memoryUsage.rss());
    }
  };
  await Promise.all(upTo(40).map(paintOnAndOn));
  expect((most - before) / 1e6).toBeLessThan(250);
});

test('the painter refuses work past its queue, and starts a new worker when one dies', async () => {
  const painter = new Painter();
  onTestFinished(() => painter.stop());
  const jobs = Promise.allSettled(upTo(130).map(() => painter.paint({ kind: 'lobby', entrants: [] })));
  expect(painter.queued).toBe(128);
  await painter.stop();
  expect((await jobs).map((job) => job.status === 'rejected' && job.reason.message).slice(127)).toEqual([
    'The picture worker stopped',
    'Too many pictures are waiting',
    'Too many pictures are waiting',
  ]);
  expect((await painter.paint({ kind: 'lobby', entrants: [] })).name).toBe('lobby.png');
});
