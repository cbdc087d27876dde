import { constants, crc32, deflateSync } from 'node:zlib';
import type { Canvas } from '@napi-rs/canvas';
import type { Palette } from './palette.js';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** Eight bits a pixel, from a palette, with the standard compression and filtering and no interlacing. */
const PALETTE_FORMAT = Buffer.from([8, 3, 0, 0, 0]);

/** A PNG in our palette, at half the CPU of a JPEG. The canvas writes only full-colour ones. */
export function makePng(canvas: Canvas, palette: Palette, height: number): Uint8Array {
  // The zero before each row says that it is not filtered.
  const rows = palette.indexesOf(canvas, height, 1);
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', word(canvas.width), word(height), PALETTE_FORMAT),
    chunk('PLTE', Buffer.from(palette.colours.flat())),
    chunk('IDAT', deflateSync(rows, { strategy: constants.Z_RLE, chunkSize: 2 ** 16 })),
    chunk('IEND'),
  ]);
}

function chunk(type: string, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([word(body.length - type.length), body, word(crc32(body))]);
}

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
