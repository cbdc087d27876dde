import { crc32 } from 'node:zlib';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect } from 'vitest';

/** Decodes a picture as a client would, and lets a test ask what is in it. */
export async function decoded(bytes: Uint8Array) {
  const file = Buffer.from(bytes);
  // A decoder may forgive a bad checksum, and Discord's may not.
  for (let at = 8; file.subarray(1, 4).toString() === 'PNG' && at < file.length; at += 12 + file.readUInt32BE(at)) {
    const end = at + 8 + file.readUInt32BE(at);
    expect(file.readUInt32BE(end)).toBe(crc32(file.subarray(at + 4, end)));
  }
  const image = await loadImage(file);
  const { width, height } = image;
  const pen = createCanvas(width, height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const pixelsIn = ([left, top, right, bottom] = [0, 0, width, height]) =>
    pen.getImageData(left, top, right - left, bottom - top).data;
  return {
    width,
    height,
    pixelsIn,
    /** The share of a box, given by its left, top, right and bottom, that has about this colour. */
    shareOf(colour: string, box?: number[]) {
      const wanted = Buffer.from(colour.slice(1), 'hex');
      const pixels = pixelsIn(box);
      let found = 0;
      for (let at = 0; at < pixels.length; at += 4)
        if (wanted.every((value, channel) => Math.abs(value - pixels[at + channel]) < 28)) found++;
      return (4 * found) / pixels.length;
    },
  };
}

export type Decoded = Awaited<ReturnType<typeof decoded>>;

/** The share of a box in which two pictures clearly differ. */
export function difference(one: Decoded, other: Decoded, box?: number[]) {
  const [first, second] = [one.pixelsIn(box), other.pixelsIn(box)];
  return first.filter((value, at) => Math.abs(value - second[at]) > 40).length / first.length;
}
