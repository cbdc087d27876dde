import { createCanvas } from '@napi-rs/canvas';
import type { Pen } from './art.js';
import { type Cel, makeGif } from './gif.js';
import { Palette } from './palette.js';
import { makePng } from './png.js';

export interface Drawing {
  readonly format: 'jpeg' | 'png' | 'gif';
  readonly bytes: Uint8Array;
}

/** A canvas that is used again for each picture of one family, with that family's palette. */
export class Sheet {
  readonly #pen: Pen;
  readonly #palette: Palette;

  /** `drawSample` puts down every colour that the family uses. */
  constructor(width: number, height: number, drawSample: (pen: Pen) => void) {
    this.#pen = createCanvas(width, height).getContext('2d');
    drawSample(this.#pen);
    this.#palette = new Palette(this.#pen.getImageData(0, 0, width, height).data);
  }

  /** With a `height`, only so much of the top is kept. */
  still(draw: (pen: Pen) => void, height = this.#pen.canvas.height): Drawing {
    this.#wipe();
    draw(this.#pen);
    return { format: 'png', bytes: makePng(this.#pen, this.#palette, height) };
  }

  gif(cels: readonly Cel[]): Drawing {
    this.#wipe();
    return { format: 'gif', bytes: makeGif(this.#pen, this.#palette, cels) };
  }

  /** The canvas keeps a record of all that is drawn on it until it is cleared. */
  #wipe(): void {
    this.#pen.clearRect(0, 0, this.#pen.canvas.width, this.#pen.canvas.height);
  }
}
