import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { remembered } from '../../games/remembered.js';
import type { Pen } from './art.js';
import type { Bitmap } from './bitmap.js';
import type { Cel, PlacedStamp } from './cel.js';
import { type GifFrame, makeGif } from './gif.js';
import { Palette } from './palette.js';
import { makePng } from './png.js';
import { boxAround } from './shapes.js';

export interface Drawing {
  readonly format: 'jpeg' | 'png' | 'gif';
  readonly bytes: Uint8Array;
}

/** A canvas that is used again for each picture of one family, with that family's palette. */
export class Sheet {
  readonly #pen: Pen;
  readonly #palette: Palette;
  /** The pixels of each stamp, by its key. Reading them from the canvas in each cel would double a GIF's cost. */
  readonly #stamps = new Map<string, Uint8Array>();

  /** `drawSample` puts down every colour that the family uses. */
  constructor(width: number, height: number, drawSample: (pen: Pen) => void) {
    this.#pen = createCanvas(width, height).getContext('2d');
    drawSample(this.#pen);
    this.#palette = new Palette(this.#pen.getImageData(0, 0, width, height).data);
  }

  /** With a `height`, only so much of the top is kept. */
  still(draw: (pen: Pen) => void, height = this.#pen.canvas.height): Drawing {
    return { format: 'png', bytes: makePng(this.#drawn(draw), this.#palette, height) };
  }

  gif(cels: readonly Cel[]): Drawing {
    return { format: 'gif', bytes: makeGif(this.#palette, this.#framesOf(cels)) };
  }

  *#framesOf(cels: readonly Cel[]): Generator<GifFrame> {
    const { width: right, height: bottom } = this.#pen.canvas;
    const placed = new Map<PlacedStamp, Bitmap>();
    let last: { readonly draw: Cel['backdrop']; readonly bitmap: Bitmap } | undefined;
    for (const { delayMs, backdrop: draw, stamps } of cels) {
      if (last?.draw !== draw)
        last = { draw, bitmap: { left: 0, top: 0, right, bottom, pixels: this.#palette.indexesOf(this.#drawn(draw)) } };
      const bitmaps = stamps.map((stamp) => remembered(placed, stamp, () => this.#bitmapOf(stamp)));
      yield { delayMs, backdrop: last.bitmap, stamps: bitmaps };
    }
  }

  #bitmapOf({ stamp: { key, reach, draw }, x, y }: PlacedStamp): Bitmap {
    const pixels = remembered(this.#stamps, key, () => {
      const pen = createCanvas(2 * reach.x, 2 * reach.y).getContext('2d');
      pen.translate(reach.x, reach.y);
      draw(pen);
      return this.#palette.indexesOf(pen.canvas);
    });
    return { ...boxAround(Math.round(x), Math.round(y), reach.x, reach.y), pixels };
  }

  #drawn(draw: (pen: Pen) => void): Canvas {
    const { canvas } = this.#pen;
    // The canvas keeps a record of all that is drawn on it until it is cleared.
    this.#pen.clearRect(0, 0, canvas.width, canvas.height);
    draw(this.#pen);
    return canvas;
  }
}
