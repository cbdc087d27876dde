import { itemAt } from '../../../games/lists.js';
import { AVATARS } from '../../../games/smash/field.js';
import { CREAM, INK, ORANGE, type Pen } from '../art.js';
import { fitNames, write } from '../lettering.js';
import { drawConfetti, slab } from '../shapes.js';
import { drawScene } from './field.js';
import { drawLawn } from './landscape.js';
import { namesOn } from './plates.js';
import { drawLarge } from './sprites.js';
import type { EndingSubject, LobbySubject } from './subject.js';

/** The pictures before and after a game. */

const CONFETTI = [ORANGE, '#8fdc4c', '#b678f0', CREAM, '#ff5d73'];

export function drawLobby(pen: Pen, { tiles }: LobbySubject): void {
  drawLawn(pen);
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
