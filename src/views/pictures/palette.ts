import type { Canvas } from '@napi-rs/canvas';
import { gifenc } from './gifenc.js';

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

  /** Row by row, with `indent` zeros before each row. The canvas's width is a multiple of four. */
  indexesOf(canvas: Canvas, height = canvas.height, indent = 0): Uint8Array {
    const { width } = canvas;
    const data = canvas.data();
    const pixels = new Int32Array(data.buffer, data.byteOffset, data.length / 4);
    const indexes = new DataView(new ArrayBuffer((width + indent) * height));
    for (let row = 0; row < height; row++)
      this.#mapRow(pixels, row * width, width, indexes, row * (width + indent) + indent);
    return new Uint8Array(indexes.buffer);
  }

  /** Four pixels at a time, since most go on in the colour of the one before. */
  #mapRow(pixels: Int32Array, from: number, width: number, indexes: DataView, to: number): void {
    let last = 0;
    let fourOfLast = -1;
    for (let x = 0; x < width; x += 4) {
      const a = pixels[from + x] ?? 0;
      const b = pixels[from + x + 1] ?? 0;
      const c = pixels[from + x + 2] ?? 0;
      const d = pixels[from + x + 3] ?? 0;
      if (((a ^ last) | (b ^ last) | (c ^ last) | (d ^ last)) === 0) {
        indexes.setInt32(to + x, fourOfLast);
        continue;
      }
      const index = this.#indexOf(d);
      indexes.setInt32(to + x, (this.#indexOf(a) << 24) | (this.#indexOf(b) << 16) | (this.#indexOf(c) << 8) | index);
      last = d;
      fourOfLast = Math.imul(index, 0x01010101);
    }
  }

  #indexOf(pixel: number): number {
    // The top bit of its alpha is the sign.
    if (pixel >= 0) return NO_COLOUR;
    const key = ((pixel >> 2) & 0x3f) | ((pixel >> 4) & 0xfc0) | ((pixel >> 6) & 0x3f000);
    const index = this.#indexes[key] ?? NO_COLOUR;
    return index === NO_COLOUR ? this.#learn(key) : index;
  }

  #learn(key: number): number {
    const index = gifenc.nearestColorIndex(
      this.#used,
      [0, 6, 12].map((shift) => ((key >> shift) & 0x3f) * 4 + 2),
    );
    this.#indexes[key] = index;
    return index;
  }
}
