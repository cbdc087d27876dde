import type { ImageData } from '@napi-rs/canvas';
import type { Pen } from '../art.js';
import type { Box } from '../shapes.js';

/** Things that last one cel. Each keeps the pixels that it covers, so that the field is not drawn again to remove it. */
export class Props {
  #covered: { readonly box: Box; readonly pixels: ImageData }[] = [];

  add(pen: Pen, box: Box, draw: () => void): Box {
    const [left, top] = [Math.floor(box.left), Math.floor(box.top)];
    const [right, bottom] = [Math.ceil(box.right), Math.ceil(box.bottom)];
    this.#covered.push({
      box: { left, top, right, bottom },
      pixels: pen.getImageData(left, top, right - left, bottom - top),
    });
    draw();
    return box;
  }

  clear(pen: Pen): Box[] {
    const covered = this.#covered.splice(0).reverse();
    for (const { box, pixels } of covered) pen.putImageData(pixels, box.left, box.top);
    return covered.map(({ box }) => box);
  }
}
