import { clamp } from '../../games/lists.js';
import type { Pen } from './art.js';
import { gifenc, type Palette } from './gifenc.js';
import type { Box } from './shapes.js';

export interface Cel {
  readonly delayMs: number;
  /** Draws over the cel before, and says what it may have changed. The first cel draws everything. */
  readonly draw: (pen: Pen) => readonly Box[];
}

const UNCHANGED = 255;
const PLAY_ONCE = -1;
const KEEP_LAST_FRAME = 1;
/** Within a frame, where its left and top are written. gifenc always writes 0 there. */
const POSITION_OFFSET = 9;

/** Makes GIFs that play once, with one palette for all of them, and with only the changed pixels in each frame. */
export class GifMaker {
  readonly #palette: Palette;
  /** By colour, at six bits a channel. Filled as colours turn up. */
  readonly #indexes = new Uint8Array(2 ** 18).fill(UNCHANGED);

  constructor(sample: Uint8ClampedArray) {
    this.#palette = gifenc.quantize(sample, UNCHANGED);
  }

  make(pen: Pen, cels: readonly Cel[]): Uint8Array {
    const { width, height } = pen.canvas;
    const shown = new Uint8Array(width * height).fill(UNCHANGED);
    const gif = gifenc.GIFEncoder({ initialCapacity: 2 ** 16 });
    const palette = Array.from({ length: 256 }, (_, index) => this.#palette[index] ?? [0, 0, 0]);
    cels.forEach(({ draw, delayMs }, index) => {
      const box = enclosing(draw(pen), width, height);
      const start = gif.bytesView().length;
      const options = index === 0 ? { palette, repeat: PLAY_ONCE } : { transparent: true, transparentIndex: UNCHANGED };
      gif.writeFrame(this.#changes(pen, box, shown), box.right - box.left, box.bottom - box.top, {
        ...options,
        delay: delayMs,
        dispose: KEEP_LAST_FRAME,
      });
      if (index > 0)
        gif.bytesView().set([box.left & 255, box.left >> 8, box.top & 255, box.top >> 8], start + POSITION_OFFSET);
    });
    gif.finish();
    return gif.bytes();
  }

  #changes(pen: Pen, { left, top, right, bottom }: Box, shown: Uint8Array): Uint8Array {
    const { data } = pen.getImageData(left, top, right - left, bottom - top);
    const pixels = new Uint32Array(data.buffer, data.byteOffset, data.length / 4);
    const changes = new Uint8Array(pixels.length);
    const { width } = pen.canvas;
    let lastPixel = -1;
    let index = 0;
    for (let y = top, from = 0; y < bottom; y++) {
      for (let at = y * width + left, end = y * width + right; at < end; at++, from++) {
        const pixel = pixels[from] ?? 0;
        if (pixel !== lastPixel) index = this.#indexOf(pixel);
        lastPixel = pixel;
        changes[from] = shown[at] === index ? UNCHANGED : index;
        shown[at] = index;
      }
    }
    return changes;
  }

  #indexOf(pixel: number): number {
    const key = ((pixel >> 2) & 0x3f) | ((pixel >> 4) & 0xfc0) | ((pixel >> 6) & 0x3f000);
    if (this.#indexes[key] === UNCHANGED) {
      this.#indexes[key] = gifenc.nearestColorIndex(
        this.#palette,
        [0, 8, 16].map((shift) => ((pixel >> shift) & 0xfc) + 2),
      );
    }
    return this.#indexes[key] ?? 0;
  }
}

/** Whole pixels inside the picture, and never empty. */
function enclosing(boxes: readonly Box[], width: number, height: number): Box {
  const left = clamp(Math.floor(Math.min(...boxes.map((box) => box.left))), 0, width - 1);
  const top = clamp(Math.floor(Math.min(...boxes.map((box) => box.top))), 0, height - 1);
  const right = clamp(Math.ceil(Math.max(...boxes.map((box) => box.right))), left + 1, width);
  const bottom = clamp(Math.ceil(Math.max(...boxes.map((box) => box.bottom))), top + 1, height);
  return { left, top, right, bottom };
}
