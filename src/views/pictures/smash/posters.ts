import { itemAt } from '../../../games/lists.js';
import type { Pair } from '../../../games/sides.js';
import { AVATARS } from '../../../games/smash/field.js';
import { FIELD_SIZE, type Ground } from '../../../games/smash/ground.js';
import { CREAM, INK, ORANGE, type Pen } from '../art.js';
import type { Cel } from '../cel.js';
import { fitNames, write } from '../lettering.js';
import { drawConfetti, slab } from '../shapes.js';
import { drawScene } from './field.js';
import { drawLandscape } from './landscape.js';
import { namesOn } from './plates.js';
import { SPRITE_SIZES, SPRITES, type Sprite } from './sprites.js';
import type { EndingSubject, LobbySubject } from './subject.js';

/** The pictures before and after a game. */

const LAWN: Ground = Array.from({ length: FIELD_SIZE.width }, (_, x) => Math.round(10 + 8 * Math.sin(x / 90)));
const INTRO_CELS = 26;
const INTRO_CEL_MS = 80;
/** The shortest delay that browsers honour. */
const POSTER_MS = 20;
const CONFETTI = [ORANGE, '#8fdc4c', '#b678f0', CREAM, '#ff5d73'];

/** It opens on the finished poster, which is all that someone with autoplay off sees. */
export function introCels(title: Pair<string>): Cel[] {
  const progress = [1, ...Array.from({ length: INTRO_CELS }, (_, cel) => (cel + 1) / INTRO_CELS)];
  return progress.map((share, cel) => ({
    delayMs: cel === 0 ? POSTER_MS : INTRO_CEL_MS,
    backdrop: (pen) => drawIntro(pen, title, share),
    stamps: [],
  }));
}

/** `progress` runs from 0 to 1: the pumpkins drop in one by one, then the title. */
export function drawIntro(pen: Pen, title: Pair<string>, progress: number): void {
  drawLandscape(pen, LAWN);
  AVATARS.forEach((avatar, seat) => {
    drawLarge(pen, avatar, 78 + seat * 129, 332 - 440 * heightInFall((progress - seat * 0.09) / 0.35));
  });
  write(pen, title[0], 210, 82 - 200 * heightInFall((progress - 0.55) / 0.3), {
    size: 78,
    colour: ORANGE,
    isOutlined: true,
  });
  write(pen, title[1], 210, 166 - 280 * heightInFall((progress - 0.7) / 0.3), { size: 100, isOutlined: true });
}

export function drawLobby(pen: Pen, { tiles }: LobbySubject): void {
  drawLandscape(pen, LAWN);
  const room = { size: 34, maxWidth: 228 };
  const names = fitNames(
    pen,
    tiles.map(({ label }) => label),
    room,
  );
  AVATARS.forEach((avatar, index) => {
    const { isTaken } = itemAt(tiles, index);
    const x = 140 + (index % 3) * 260;
    const top = 12 + Math.floor(index / 3) * 219;
    slab(
      pen,
      { left: x - 122, top, right: x + 122, bottom: top + 207 },
      18,
      isTaken ? ORANGE : 'rgba(27, 18, 48, 0.78)',
    );
    if (isTaken) slab(pen, { left: x - 117, top: top + 5, right: x + 117, bottom: top + 162 }, 14, '#41327e');
    drawLarge(pen, avatar, x, top + 82);
    write(pen, itemAt(names, index), x, top + 184, { ...room, colour: isTaken ? INK : CREAM });
  });
}

export function drawEnding(pen: Pen, { scene, winner: seat, words }: EndingSubject): void {
  const winner = seat === null ? undefined : scene.figures[seat];

  drawScene(pen, scene);
  if (winner) drawConfetti(pen, CONFETTI, 240);
  slab(pen, { left: 130, top: 12, right: 670, bottom: 156 }, 22, INK);
  drawLarge(pen, winner?.costume ?? 'pie', 222, 80);
  const room = { size: 54, maxWidth: 340 };
  write(pen, namesOn(pen, scene.figures, room)[seat ?? -1] ?? words[0], 480, 60, { ...room, colour: ORANGE });
  write(pen, words[1], 480, 116, { size: 42, maxWidth: 340 });
}

function drawLarge(pen: Pen, sprite: Sprite, x: number, y: number): void {
  pen.drawImage(SPRITES.large[sprite], x - SPRITE_SIZES.large / 2, Math.round(y - SPRITE_SIZES.large / 2));
}

/** 1 before a fall and 0 after it, with one small bounce. */
function heightInFall(progress: number): number {
  if (progress <= 0) return 1;
  if (progress < 0.65) return 1 - (progress / 0.65) ** 2;
  return progress < 1 ? 0.07 * Math.sin((Math.PI * (progress - 0.65)) / 0.35) : 0;
}
