/** The part of gifenc that is used here. It ships no types. */
declare module 'gifenc' {
  export type Palette = number[][];

  interface FrameOptions {
    palette?: Palette | undefined;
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

  const gifenc: {
    GIFEncoder(options?: { initialCapacity: number }): Encoder;
    quantize(rgba: Uint8ClampedArray, colours: number): Palette;
    applyPalette(rgba: Uint8ClampedArray, palette: Palette): Uint8Array;
    nearestColorIndex(palette: Palette, rgb: number[]): number;
  };
  export default gifenc;
}
