import { createCanvas } from '@napi-rs/canvas';
import { GifReader } from 'omggif';
import { describe, expect, test } from 'vitest';
import { centreAt, PUMPKIN_RADIUS } from '../../src/games/smash/ballistics.js';
import { BLAST_RADIUS } from '../../src/games/smash/ground.js';
import { groundAfter, traceShot } from '../../src/games/smash/shots.js';
import { SHOT_MS, smash } from '../../src/games/smash/smash.js';
import type { StartedSmash } from '../../src/games/smash/turns.js';
import { drawCel } from '../../src/views/pictures/cel.js';
import { draw } from '../../src/views/pictures/draw.js';
import { onPicture } from '../../src/views/pictures/smash/landscape.js';
import { shotCels } from '../../src/views/pictures/smash/shot.js';
import { COSTUME_COLOURS, SPRITE_SIZES, SPRITES } from '../../src/views/pictures/smash/sprites.js';
import type { VolleySubject } from '../../src/views/pictures/smash/subject.js';
import { battleOf, onFlatGround, STORM, withHealth } from '../support/battles.js';
import { upTo } from '../support/cast.js';
import { decoded, difference } from '../support/pixels.js';
import { TIMEOUT, taken } from '../support/playing.js';
import { fired, pageOf, pictureOf } from '../support/smash-pages.js';

const around = ({ x, y }, reach: number) => [x - reach, y - reach, x + reach, y + reach];
const centresOf = ({ ground, pumpkins }: StartedSmash) => pumpkins.map(({ x }) => onPicture(centreAt(ground, x)));
const seatsWhere = (isTrue: (seat: number) => boolean) => [0, 1, 2, 3, 4, 5].filter(isTrue);
const plateOf = (seat: number) => [seat * 133 + 4, 374, seat * 133 + 129, 448];

/** Calls `see` with the whole picture after each frame. */
async function played(subject: VolleySubject, see = (_pixels: Uint8Array) => {}) {
  const { bytes } = await draw(subject);
  const gif = new GifReader(bytes);
  const frames = upTo(gif.numFrames()).map((frame) => frame - 1);
  const shown = new Uint8Array(800 * 450 * 4);
  for (const frame of frames) {
    gif.decodeAndBlitFrameRGBA(frame, shown);
    see(shown);
  }
  const still = await decoded((await draw({ kind: 'field', scene: subject.after })).bytes);
  expect(still.pixelsIn().filter((value, at) => Math.abs(value - shown[at]) > 70).length).toBeLessThan(20);
  expect(frames.slice(0, -1).reduce((ms, frame) => ms + gif.frameInfo(frame).delay * 10, 0)).toBe(SHOT_MS);
  expect(gif.loopCount()).toBe(null);
  return bytes.length;
}

describe('an animation plays once, is small, and ends on the true field', () => {
  const healths = [15, 40, 15, 15, 25, 15];

  test.for([90, 86, 88, 70, 45, 10, 135, 170])('of a shot at %i°', async (angle) => {
    const start = { ...withHealth(battleOf('pictures', 6), ...healths), seat: 1 };
    expect(await played(pageOf(fired(start, angle)).picture.animation)).toBeLessThan(150_000);
  });

  test.for([[[80, 84, 87, 94, 97, 104]], [[5, 45, 60, 120, 170, 150]]])('of a volley at %j', async ([angles]) => {
    const start = { ...withHealth(battleOf('pictures', 6, 0, STORM), ...healths), seat: 0 };
    expect(await played(pageOf(fired(start, ...angles)).picture.animation)).toBeLessThan(250_000);
  });

  test('of a shot at pumpkins that are nobody’s', async () => {
    const terrain = onFlatGround([90, 300, 400, 700]);
    const figures = terrain.pumpkins.map(({ x }) => ({ x, costume: 'plain', isPie: false }) as const);
    const volley = [traceShot(terrain, 0, 81)];
    const before = { ground: terrain.ground, figures, trails: [] };
    const after = {
      ground: groundAfter(terrain.ground, volley),
      figures: figures.with(2, { ...figures[2], isPie: true }),
      trails: [{ seat: 0, flight: volley[0].landing.flight }],
    };
    expect(await played({ kind: 'shot', before, volley, after })).toBeLessThan(150_000);
  });
});

test('each frame of a volley is what the canvas draws for that cel', async () => {
  const subject = pageOf(fired({ ...battleOf('cels', 6, 0, STORM), seat: 0 }, 5, 84, 87, 94, 120, 104)).picture
    .animation;
  const cels = shotCels(subject);
  const pen = createCanvas(800, 450).getContext('2d');
  const wrongPixels: number[] = [];
  await played(subject, (shown) => {
    const cel = cels[wrongPixels.length];
    pen.clearRect(0, 0, 800, 450);
    drawCel(pen, {
      ...cel,
      stamps: cel.stamps.map(({ stamp, x, y }) => ({ stamp, x: Math.round(x), y: Math.round(y) })),
    });
    const wanted = pen.canvas.data();
    let wrong = 0;
    // A stamp's edge is hard, where the canvas blends it by up to a half.
    for (let at = 0; at < shown.length; at += 4) if (Math.abs(shown[at] - wanted[at]) > 140) wrong++;
    wrongPixels.push(wrong);
  });
  expect(wrongPixels).toEqual(cels.map(() => 0));
});

test('the fireball and a pumpkin are drawn as large as they count', async () => {
  const flying = fired(onFlatGround([90, 710]), 80);
  const { x, y } = onPicture(flying.volley[0].landing.at);
  let reach = 0;
  await played(pageOf(flying).picture.animation, (pixels) => {
    const isFire = (across: number) => pixels[4 * (800 * y + x + across)] > 200;
    reach = Math.max(reach, ...upTo(60).filter(isFire));
  });
  const size = SPRITE_SIZES.small;
  const middle = SPRITES.small.plain.getContext('2d').getImageData(0, Math.round(size * 0.62), size, 1).data;
  const bodyRadius = middle.filter((value, at) => at % 4 === 3 && value > 128).length / 2;
  expect(Math.abs(reach - BLAST_RADIUS)).toBeLessThanOrEqual(1);
  expect(Math.abs(bodyRadius - PUMPKIN_RADIUS)).toBeLessThanOrEqual(2.5);
});

describe('the field', () => {
  const start = { ...battleOf('stills', 6), seat: 2 };
  const centres = centresOf(start);

  test('shows each pumpkin where it stands, and its health', async () => {
    const pumpkins = start.pumpkins.map((one, seat) => ({ ...one, avatar: start.pumpkins[(seat + 1) % 6].avatar }));
    const [plain, swapped] = [await pictureOf(start), await pictureOf({ ...start, pumpkins })];
    const weak = await pictureOf(withHealth(start, 100, 100, 100, 100, 20, 100));
    expect(seatsWhere((seat) => difference(plain, swapped, around(centres[seat], 20)) > 0.1)).toHaveLength(6);
    expect(seatsWhere((seat) => weak.shareOf('#d7263d', plateOf(seat)) > 0.02)).toEqual([4]);
  });

  test('marks the pumpkin on turn, and its name', async () => {
    const [one, other] = [await pictureOf(start), await pictureOf({ ...start, seat: 5 })];
    const isLit = (seat: number) => one.shareOf(COSTUME_COLOURS[start.pumpkins[seat].avatar], plateOf(seat)) > 0.3;
    expect(seatsWhere(isLit)).toEqual([2]);
    expect(seatsWhere((seat) => difference(one, other, around(centres[seat], 36)) > 0.05)).toEqual([2, 5]);
  });

  test('crowns the leader', async () => {
    const [level, led] = [await pictureOf(start), await pictureOf(withHealth(start, 90, 90, 90, 95, 90, 90))];
    const goldOver = (picture, seat: number) =>
      picture.shareOf('#ffd23f', around({ ...centres[seat], y: centres[seat].y - 28 }, 10));
    expect(seatsWhere((seat) => goldOver(led, seat) > goldOver(level, seat) + 0.2)).toEqual([3]);
  });

  test('has the last shot’s trail, in its shooter’s colour, and marks where it left by the top', async () => {
    const field = onFlatGround([90, 710]);
    const colour = COSTUME_COLOURS[field.pumpkins[0].avatar];
    const [before, after] = [await pictureOf(field), await pictureOf(taken(smash, fired(field, 80), TIMEOUT))];
    const [descent, topEdge] = [
      [360, 120, 400, 240],
      [225, 0, 265, 18],
    ];
    expect([before.shareOf(colour, descent), before.shareOf(colour, topEdge)]).toEqual([0, 0]);
    expect([after.shareOf(colour, descent) > 0.02, after.shareOf(colour, topEdge) > 0.1]).toEqual([true, true]);
  });

  test('outlines a trail, so that it shows against the moon', async () => {
    const field = onFlatGround([500, 710]);
    const moon = [520, 80, 545, 120];
    const [before, after] = [await pictureOf(field), await pictureOf(taken(smash, fired(field, 80), TIMEOUT))];
    expect(after.shareOf('#1b1230', moon)).toBeGreaterThan(before.shareOf('#1b1230', moon) + 0.02);
  });

  test('in Storm shows who has fired, and the way that the wind blows', async () => {
    const storm = { ...battleOf('stills', 6, 0, STORM), seat: 3 };
    const locked = await pictureOf(fired(storm, 90));
    const isLocked = (seat: number) =>
      locked.shareOf('#23884f', around({ ...centres[seat], y: centres[seat].y + 48 }, 18)) > 0.3;
    expect(seatsWhere(isLocked)).toEqual([3]);
    const [left, right] = [await pictureOf({ ...storm, wind: -3 }), await pictureOf({ ...storm, wind: 3 })];
    expect([left.shareOf('#9fe8ff') > 0.004, difference(left, right, [260, 68, 380, 114]) > 0.1]).toEqual([true, true]);
  });
});
