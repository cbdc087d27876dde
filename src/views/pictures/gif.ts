import { type Bitmap, cropped, differenceOf, dropShown, enclosing, paste } from './bitmap.js';
import { gifenc } from './gifenc.js';
import { NO_COLOUR, type Palette } from './palette.js';
import type { Box } from './shapes.js';

/** A cel, in palette indexes. */
export interface GifFrame {
  readonly delayMs: number;
  readonly backdrop: Bitmap;
  readonly stamps: readonly Bitmap[];
}

const PLAY_ONCE = -1;
const KEEP_LAST_FRAME = 1;
/** Within a frame, where its left and top are written. gifenc always writes 0 there. */
const POSITION_OFFSET = 9;

/** A GIF that plays once, with only the changed pixels in each frame. */
export function makeGif(palette: Palette, frames: Iterable<GifFrame>): Uint8Array {
  const gif = gifenc.GIFEncoder({ initialCapacity: 2 ** 16 });
  let last: { readonly frame: GifFrame; readonly shown: Bitmap } | undefined;
  for (const frame of frames) {
    const part = cropped(frame.backdrop, last ? changeBetween(last.frame, frame) : frame.backdrop);
    for (const stamp of frame.stamps) paste(stamp, part);
    if (last) dropShown(part, last.shown);
    const { pixels, left, top, right, bottom } = part;
    const start = gif.bytesView().length;
    const options = last
      ? { transparent: true, transparentIndex: NO_COLOUR }
      : { palette: palette.colours, repeat: PLAY_ONCE };
    gif.writeFrame(pixels, right - left, bottom - top, { ...options, delay: frame.delayMs, dispose: KEEP_LAST_FRAME });
    if (last) gif.bytesView().set([left & 255, left >> 8, top & 255, top >> 8], start + POSITION_OFFSET);
    last = { frame, shown: last?.shown ?? part };
  }
  gif.finish();
  return gif.bytes();
}

function changeBetween(before: GifFrame, after: GifFrame): Box {
  const onlyIn = (one: GifFrame, other: GifFrame): Bitmap[] =>
    one.stamps.filter((stamp) => !other.stamps.includes(stamp));
  const backdrops = before.backdrop === after.backdrop ? [] : [differenceOf(before.backdrop, after.backdrop)];
  return enclosing([...backdrops, ...onlyIn(before, after), ...onlyIn(after, before)], after.backdrop);
}
