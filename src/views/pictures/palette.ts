import type { Pen } from './art.js';
import { gifenc } from './gifenc.js';
import type { Box } from './shapes.js';

/** No colour has this index, which leaves it free to mean "transparent". */
export const NO_COLOUR = 255;

/** The art is flat, so one set of 255 colours serves every picture, and is worked out once. */
export class Palette {
  /** 256 of red, green and blue. */
  readonly colours: number[][];
  /** By colour, at six bits a channel. Filled as colours turn up. */
  readonly #indexes = new Uint8Array(2 ** 18).fill(NO_COLOUR);
  readonly #used: number[][];

  constructor(sample: Uint8ClampedArray) {
    this.#used = gifenc.quantize(sample, NO_COLOUR);
    this.colours = Array.from({ length: 256 }, (_, index) => this.#used[index] ?? [0, 0, 0]);
  }

  /** Row by row, with `indent` zeros before each row. */
  indexesIn(pen: Pen, { left, top, right, bottom }: Box, indent = 0): Uint8Array {
    const width = right - left;
    const isWhole = width === pen.canvas.width && bottom - top === pen.canvas.height;
    // The first skips a conversion, which an opaque picture does not need.
    const data = isWhole ? pen.canvas.data() : pen.getImageData(left, top, width, bottom - top).data;
    const pixels = new Int32Array(data.buffer, data.byteOffset, data.length / 4);
    const indexes = new Uint8Array((width + indent) * (bottom - top));
    for (let row = 0; row < bottom - top; row++) {
      this.#mapRow(pixels.subarray(row * width, (row + 1) * width), indexes.subarray(row * (width + indent) + indent));
    }
    return indexes;
  }

  #mapRow(pixels: Int32Array, indexes: Uint8Array): void {
    let lastPixel = 0;
    let index = 0;
    for (let x = 0; x < pixels.length; x++) {
      const pixel = pixels[x] ?? 0;
      if (pixel !== lastPixel) {
        index = this.#indexOf(pixel);
        lastPixel = pixel;
      }
      indexes[x] = index;
    }
  }

  #indexOf(pixel: number): number {
    const key = ((pixel >> 2) & 0x3f) | ((pixel >> 4) & 0xfc0) | ((pixel >> 6) & 0x3f000);
    if (this.#indexes[key] === NO_COLOUR) {
      this.#indexes[key] = gifenc.nearestColorIndex(
        this.#used,
        [0, 8, 16].map((shift) => ((pixel >> shift) & 0xfc) + 2),
      );
    }
    return this.#indexes[key] ?? 0;
  }
}
