import { createRequire } from 'node:module';

type Palette = number[][];

interface FrameOptions {
  palette?: Palette;
  delay?: number;
  repeat?: number;
  dispose?: number;
  transparent?: boolean;
  transparentIndex?: number;
}

interface Encoder {
  writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
  finish(): void;
  bytes(): Uint8Array;
  bytesView(): Uint8Array;
}

interface Gifenc {
  GIFEncoder(options?: { initialCapacity: number }): Encoder;
  quantize(rgba: Uint8ClampedArray, colours: number): Palette;
  applyPalette(rgba: Uint8ClampedArray, palette: Palette): Uint8Array;
  nearestColorIndex(palette: Palette, rgb: number[]): number;
}

/** It ships no types, and `import` gives a different object under each loader. */
export const gifenc: Gifenc = createRequire(import.meta.url)('gifenc');
