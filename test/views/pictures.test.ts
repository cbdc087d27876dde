import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { COMPUTER, FORGOTTEN } from '../../src/games/players.js';
import { AVATARS, hurt } from '../../src/games/smash/field.js';
import { openSmashLobby } from '../../src/games/smash/lobby.js';
import { fitNames, write } from '../../src/views/pictures/lettering.js';
import { DRAWABLE, nameLabel } from '../../src/views/pictures/name-label.js';
import { entrantLabels } from '../../src/views/smash/avatars.js';
import { nameOf } from '../../src/views/user-text.js';
import { battleOf } from '../support/battles.js';
import { upTo } from '../support/cast.js';
import { difference } from '../support/pixels.js';
import { ann, english } from '../support/playing.js';
import { pictureOf } from '../support/smash-pages.js';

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
      pumpkins: hurt(start.pumpkins, (_, other) => (other === seat ? 0 : 100), { why: 'smashed', round: 1 }),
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

test('someone who was forgotten has one name in pictures and in text', () => {
  expect(nameLabel(english, FORGOTTEN, 2).text).toBe(nameOf(english, FORGOTTEN));
});
