import { createCanvas } from '@napi-rs/canvas';
import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { COMPUTER } from '../../src/games/players.js';
import { centreAt } from '../../src/games/smash/ballistics.js';
import { AVATARS, hurt } from '../../src/games/smash/field.js';
import { openSmashLobby } from '../../src/games/smash/lobby.js';
import { traceShot } from '../../src/games/smash/shots.js';
import { SHOT_MS } from '../../src/games/smash/smash.js';
import { draw } from '../../src/views/pictures/draw.js';
import { fitNames, write } from '../../src/views/pictures/lettering.js';
import { DRAWABLE } from '../../src/views/pictures/name-label.js';
import { onPicture } from '../../src/views/pictures/smash/landscape.js';
import { drawTrail } from '../../src/views/pictures/smash/trails.js';
import { entrantLabels } from '../../src/views/smash/avatars.js';
import { smashFrame } from '../../src/views/smash/smash.js';
import { battleOf } from '../support/battles.js';
import { upTo } from '../support/cast.js';
import { decoded, difference } from '../support/pixels.js';
import { ann, english } from '../support/playing.js';

const namesOf = ({ pumpkins }) => entrantLabels(english, pumpkins);

async function pictureOf(state: object) {
  const { picture } = smashFrame(english, {
    id: '1',
    state,
    sequelId: null,
    isExited: false,
    deadline: 0,
    elapsedMs: 0,
  }).pages[0];
  const { bytes } = await draw(picture.subject);
  expect(bytes.length).toBeLessThan(60_000);
  return decoded(bytes);
}

test.for([90, 86, 88, 70, 45, 10, 135, 170])(
  'a shot at %i° plays once, is small, and ends on the true field',
  async (angle) => {
    const fresh = battleOf('pictures', 6);
    const before = { ...fresh, pumpkins: fresh.pumpkins.map((pumpkin) => ({ ...pumpkin, health: 15, angle })) };
    const shot = traceShot(before, 1, angle);
    const { bytes } = await draw({ kind: 'shot', before, names: namesOf(before), shot });
    const gif = new GifReader(bytes);
    const frames = upTo(gif.numFrames()).map((frame) => frame - 1);
    const shown = new Uint8Array(800 * 450 * 4);
    for (const frame of frames) gif.decodeAndBlitFrameRGBA(frame, shown);

    const pen = createCanvas(800, 450).getContext('2d');
    drawField(pen, landShot(before, shot), namesOf(before), 1);
    drawTrail(pen, shot.landing.flight, 0, shot.landing.flight.ticks);
    const wrong = pen.getImageData(0, 0, 800, 450).data.filter((value, index) => Math.abs(value - shown[index]) > 70);
    expect([gif.loopCount(), bytes.length < 150_000]).toEqual([null, true]);
    expect(wrong.length).toBeLessThan(20);
    expect(frames.slice(0, -1).reduce((ms, frame) => ms + gif.frameInfo(frame).delay * 10, 0)).toBe(SHOT_MS);
  },
);

test('the field shows each pumpkin where it stands, its health, and whose turn it is', async () => {
  const start = { ...battleOf('stills', 6), seat: 2 };
  const weakened = { ...start, pumpkins: start.pumpkins.with(4, { ...start.pumpkins[4], health: 20 }) };
  const moved = {
    ...start,
    pumpkins: start.pumpkins.map((pumpkin, seat) => ({ ...pumpkin, avatar: start.pumpkins[(seat + 1) % 6].avatar })),
  };
  const [plain, weak, swapped] = [await pictureOf(start), await pictureOf(weakened), await pictureOf(moved)];
  const plates = start.pumpkins.map(({ x }) => [x - 50, 386, x + 50, 448]);
  expect(plates.map((plate) => plain.shareOf('#f7931e', plate) > 0.2)).toEqual([
    false,
    false,
    true,
    false,
    false,
    false,
  ]);
  expect(plates.map((plate) => weak.shareOf('#d7263d', plate) > 0.02)).toEqual([
    false,
    false,
    false,
    false,
    true,
    false,
  ]);
  for (const { x } of start.pumpkins) {
    const { y } = onPicture(centreAt(start.ground, x));
    expect(difference(plain, swapped, [x - 20, y - 20, x + 20, y + 20])).toBeGreaterThan(0.1);
  }
  expect(plain.shareOf('#8fe3a0')).toBeGreaterThan(0.003);
});

test('the lobby lights the pumpkins that are taken', async () => {
  const entrants = [
    { player: ann, avatar: 'joker' },
    { player: COMPUTER, avatar: 'casper' },
  ];
  const picture = await pictureOf({ ...openSmashLobby(ann, 0), phase: 'lobby', entrants });
  const labels = AVATARS.map((_, tile) => [
    30 + (tile % 3) * 260,
    180 + Math.floor(tile / 3) * 219,
    250 + (tile % 3) * 260,
    212 + Math.floor(tile / 3) * 219,
  ]);
  expect(labels.map((box) => picture.shareOf('#f7931e', box) > 0.5)).toEqual([false, true, false, false, false, true]);
});

test('the ending shows its winner, and their name', async () => {
  const start = battleOf('ending', 2);
  const wonBy = (seat: number) =>
    pictureOf({
      ...start,
      phase: 'finished',
      pumpkins: hurt(start.pumpkins, (other) => (other === seat ? 0 : 100), 'smashed'),
    });
  const [first, second] = [await wonBy(0), await wonBy(1)];
  expect(difference(first, second, [160, 30, 290, 140])).toBeGreaterThan(0.1);
  expect(first.shareOf('#f7931e', [320, 30, 640, 90])).toBeGreaterThan(0.1);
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
    ['Player 1', 'CPU'],
  ],
])('%j are drawn so that they can be told apart', ([names, drawn]) => {
  const entrants = names.map((name, seat) => ({
    avatar: AVATARS[seat],
    player: name === 'Computer' ? COMPUTER : { id: `${seat}`, name },
  }));
  expect(
    fitNames(createCanvas(1, 1).getContext('2d'), entrantLabels(english, entrants), { size: 25, maxWidth: 114 }),
  ).toEqual(drawn);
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
