import { FIELD_SIZE, type Ground, type Point } from '../../../games/smash/ground.js';
import type { Pen } from '../art.js';
import { NIGHT } from './sprites.js';

/** Below it is the strip of names, where nothing can cover them. */
export const STRIP_TOP = FIELD_SIZE.height - 78;

const LAWN: Ground = Array.from({ length: FIELD_SIZE.width }, (_, x) => Math.round(10 + 8 * Math.sin(x / 90)));

export function onPicture({ x, y }: Point): Point {
  return { x, y: STRIP_TOP + FIELD_SIZE.floor / 2 - y };
}

export function drawLandscape(pen: Pen, ground: Ground): void {
  pen.drawImage(NIGHT, 0, 0);
  pen.beginPath();
  pen.moveTo(-10, FIELD_SIZE.height + 10);
  ground.forEach((height, x) => {
    const isCliff = Math.abs(height - (ground[x - 1] ?? 0)) > 2 || Math.abs(height - (ground[x + 1] ?? 0)) > 2;
    // Every sixth column is enough for a smooth slope.
    if (isCliff || x % 6 === 0)
      pen.lineTo(x === 0 ? -10 : x === FIELD_SIZE.width - 1 ? x + 10 : x, onPicture({ x, y: height }).y);
  });
  pen.lineTo(FIELD_SIZE.width + 10, FIELD_SIZE.height + 10);
  pen.fillStyle = 'rgba(46, 139, 98, 0.55)';
  pen.fill();
  pen.strokeStyle = '#8fe3a0';
  pen.lineWidth = 4;
  pen.lineJoin = 'round';
  pen.stroke();
}

/** Behind the pictures before a game. */
export function drawLawn(pen: Pen): void {
  drawLandscape(pen, LAWN);
}
