import { clamp } from '../../games/numbers.js';
import type { Pen } from './art.js';
import { gifenc } from './gifenc.js';
import { NO_COLOUR, type Palette } from './palette.js';
import type { Box } from './shapes.js';

export interface Cel {
  readonly delayMs: number;
  /** Draws over the cel before, and says what it may have changed. The first cel draws everything. */
  readonly draw: (pen: Pen) => readonly Box[];
}

const PLAY_ONCE = -1;
const KEEP_LAST_FRAME = 1;
/** Within a frame, where its left and top are written. gifenc always writes 0 there. */
const POSITION_OFFSET = 9;

/** A GIF that plays once, with only the changed pixels in each frame. */
export function makeGif(pen: Pen, palette: Palette, cels: readonly Cel[]): Uint8Array {
  const { width, height } = pen.canvas;
  const shown = new Uint8Array(width * height);
  const gif = gifenc.GIFEncoder({ initialCapacity: 2 ** 16 });
  cels.forEach(({ draw, delayMs }, index) => {
    const box = enclosing(draw(pen), width, height);
    const { left, top, right, bottom } = box;
    const pixels = palette.indexesIn(pen, box);
    if (index === 0) shown.set(pixels);
    else dropUnchanged(pixels, box, shown, width);
    const start = gif.bytesView().length;
    const options =
      index === 0
        ? { palette: palette.colours, repeat: PLAY_ONCE }
        : { transparent: true, transparentIndex: NO_COLOUR };
    gif.writeFrame(pixels, right - left, bottom - top, { ...options, delay: delayMs, dispose: KEEP_LAST_FRAME });
    if (index > 0) gif.bytesView().set([left & 255, left >> 8, top & 255, top >> 8], start + POSITION_OFFSET);
  });
  gif.finish();
  return gif.bytes();
}

/** Makes transparent each pixel that is already shown, and notes the others as shown. */
function dropUnchanged(pixels: Uint8Array, { left, top, right, bottom }: Box, shown: Uint8Array, width: number): void {
  for (let y = top, from = 0; y < bottom; y++) {
    for (let at = y * width + left, end = y * width + right; at < end; at++, from++) {
      if (shown[at] === pixels[from]) pixels[from] = NO_COLOUR;
      else shown[at] = pixels[from] ?? 0;
    }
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
