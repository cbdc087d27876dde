import { CREAM, INK, type Pen } from './art.js';

/** What the bundled font has: Latin, Vietnamese and Cyrillic. Anything else would draw as a box. */
export const DRAWABLE =
  /[\u0020-\u007e\u00a1-\u00ac\u00ae-\u0148\u014a-\u017e\u01a0\u01a1\u01af\u01b0\u0218-\u021b\u0400-\u045f\u0490\u0491\u1ea0-\u1ef9\u2019]/gu;

export interface Lettering {
  readonly size: number;
  readonly colour?: string;
  readonly isOutlined?: boolean;
  /** Longer text is squeezed a little, then cut short. */
  readonly maxWidth?: number;
}

const MOST_SQUEEZE = 1.2;
const TAIL_SHARE = 0.4;

/** What is left of a name that the font can draw. Undefined if that has no letter or digit. */
export function drawable(name: string): string | undefined {
  const kept = (name.normalize('NFKC').match(DRAWABLE) ?? []).join('').replace(/ +/g, ' ').trim();
  return /[\p{L}\p{N}]/u.test(kept) ? kept : undefined;
}

/** Centred on the point. */
export function write(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  { size, colour = CREAM, isOutlined, maxWidth }: Lettering,
): void {
  pen.font = `${size}px Nunito`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  const fitted = maxWidth === undefined ? text : shortened(pen, text, { size, maxWidth });
  if (isOutlined) {
    pen.lineJoin = 'round';
    pen.lineWidth = size / 4;
    pen.strokeStyle = INK;
    pen.strokeText(fitted, x, y, maxWidth);
  }
  pen.fillStyle = colour;
  pen.fillText(fitted, x, y, maxWidth);
}

/** Cuts from the middle, since names that begin alike mostly differ at the end. */
export function shortened(pen: Pen, text: string, { size, maxWidth }: { size: number; maxWidth: number }): string {
  pen.font = `${size}px Nunito`;
  const room = maxWidth * MOST_SQUEEZE;
  const { width } = pen.measureText(text);
  if (width <= room) return text;
  for (let kept = Math.floor((text.length * room) / width) - 1; ; kept--) {
    const tail = Math.floor(kept * TAIL_SHARE);
    const cut = `${text.slice(0, kept - tail).trimEnd()}…${text.slice(text.length - tail).trimStart()}`;
    if (kept <= 1 || pen.measureText(cut).width <= room) return cut;
  }
}
