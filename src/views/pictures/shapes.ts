import { itemAt } from '../../games/lists.js';
import { GOLD, INK, type Pen } from './art.js';

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function boxAround(x: number, y: number, reach: number, upAndDown = reach): Box {
  return { left: x - reach, top: y - upAndDown, right: x + reach, bottom: y + upAndDown };
}

export function drawBackground(pen: Pen): void {
  pen.fillStyle = INK;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
}

export function disc(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

export function slab(pen: Pen, { left, top, right, bottom }: Box, radius: number, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(left, top, right - left, bottom - top, radius);
  pen.fill();
}

/** `bottom` is the middle of its base. */
export function drawCrown(pen: Pen, x: number, bottom: number, height: number): void {
  pen.beginPath();
  for (const [across = 0, up = 0] of [
    [-0.7, 0],
    [-0.85, 0.85],
    [-0.4, 0.5],
    [0, 1],
    [0.4, 0.5],
    [0.85, 0.85],
    [0.7, 0],
  ])
    pen.lineTo(x + across * height, bottom - up * height);
  pen.closePath();
  Object.assign(pen, { fillStyle: GOLD, strokeStyle: INK, lineWidth: 4, lineJoin: 'round' });
  pen.fill();
  pen.stroke();
}

/** Scattered the same way each time, down to `bottom`. */
export function drawConfetti(pen: Pen, colours: readonly string[], bottom: number): void {
  for (let piece = 0; piece < 60; piece++) {
    pen.fillStyle = itemAt(colours, piece % colours.length);
    pen.fillRect(
      (piece * 137) % pen.canvas.width,
      (piece * piece * 29) % bottom,
      6 + (piece % 3) * 3,
      12 - (piece % 3) * 3,
    );
  }
}
