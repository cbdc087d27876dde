import type { Pen } from './art.js';

/** A small picture that moves over a backdrop. It is drawn once for each key, around the origin. */
export interface Stamp {
  readonly key: string;
  /** How far it reaches to each side, which is an even number, and up and down. */
  readonly reach: { readonly x: number; readonly y: number };
  draw(pen: Pen): void;
}

export interface PlacedStamp {
  readonly stamp: Stamp;
  readonly x: number;
  readonly y: number;
}

/** One frame of an animation. What is the very same object as in the cel before costs nothing to show again. */
export interface Cel {
  readonly delayMs: number;
  readonly backdrop: (pen: Pen) => void;
  readonly stamps: readonly PlacedStamp[];
}

/** Straight onto the canvas, with soft edges. */
export function drawCel(pen: Pen, { backdrop, stamps }: Cel): void {
  backdrop(pen);
  for (const { stamp, x, y } of stamps) {
    pen.save();
    pen.translate(x, y);
    stamp.draw(pen);
    pen.restore();
  }
}
