import { clamp } from '../../games/numbers.js';
import { NO_COLOUR } from './palette.js';
import type { Box } from './shapes.js';

/** A palette index for each pixel of a box, row by row. */
export interface Bitmap extends Box {
  readonly pixels: Uint8Array;
}

/** The least box inside the picture that holds them all. It is never empty. */
export function enclosing(boxes: readonly Box[], { right: width, bottom: height }: Box): Box {
  const left = clamp(Math.min(...boxes.map((box) => box.left)), 0, width - 1);
  const top = clamp(Math.min(...boxes.map((box) => box.top)), 0, height - 1);
  const right = clamp(Math.max(...boxes.map((box) => box.right)), left + 1, width);
  const bottom = clamp(Math.max(...boxes.map((box) => box.bottom)), top + 1, height);
  return { left, top, right, bottom };
}

/** Where two whole pictures differ. It compares four pixels at a time, so their width is a multiple of four. */
export function differenceOf(one: Bitmap, other: Bitmap): Box {
  const [ones, others] = [new Int32Array(one.pixels.buffer), new Int32Array(other.pixels.buffer)];
  const box = { left: one.right, top: one.bottom, right: 0, bottom: 0 };
  for (let y = 0, at = 0; y < one.bottom; y++) {
    for (let x = 0; x < one.right; x += 4, at++) {
      if (ones[at] === others[at]) continue;
      box.left = Math.min(box.left, x);
      box.top = Math.min(box.top, y);
      box.right = Math.max(box.right, x + 4);
      box.bottom = y + 1;
    }
  }
  return box;
}

export function cropped({ pixels: whole, right: wholeWidth }: Bitmap, box: Box): Bitmap {
  const width = box.right - box.left;
  const pixels = new Uint8Array(width * (box.bottom - box.top));
  for (let y = box.top; y < box.bottom; y++)
    pixels.set(whole.subarray(y * wholeWidth + box.left, y * wholeWidth + box.right), (y - box.top) * width);
  return { ...box, pixels };
}

/** Copies the pixels of `from` that have a colour and lie within `onto`. */
export function paste(from: Bitmap, onto: Bitmap): void {
  const [left, right] = [Math.max(from.left, onto.left), Math.min(from.right, onto.right)];
  for (let y = Math.max(from.top, onto.top); y < Math.min(from.bottom, onto.bottom); y++) {
    const [source, target] = [rowStart(from, y), rowStart(onto, y)];
    for (let x = left; x < right; x++) {
      const index = from.pixels[source + x] ?? NO_COLOUR;
      if (index !== NO_COLOUR) onto.pixels[target + x] = index;
    }
  }
}

/** Takes the colour from each pixel that is already shown, and notes the others as shown. */
export function dropShown({ pixels, left, top, right, bottom }: Bitmap, shown: Bitmap): void {
  const whole = shown.pixels;
  for (let y = top, from = 0; y < bottom; y++) {
    for (let at = rowStart(shown, y) + left, end = at + right - left; at < end; at++, from++) {
      if (whole[at] === pixels[from]) pixels[from] = NO_COLOUR;
      else whole[at] = pixels[from] ?? 0;
    }
  }
}

/** Add an `x` to it for that pixel's index. */
function rowStart({ left, top, right }: Box, y: number): number {
  return (y - top) * (right - left) - left;
}
