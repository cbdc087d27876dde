import type { Entrant } from '../../games/smash/board.js';
import { AVATAR_LORE } from '../smash/avatars.js';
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

/** A name with no letter that can be drawn gives way to its pumpkin's. */
export function drawableName({ player, avatar }: Entrant): string {
  const kept = (player.name.normalize('NFKC').match(DRAWABLE) ?? []).join('').replace(/ +/g, ' ').trim();
  return !player.isComputer && /[\p{L}\p{N}]/u.test(kept) ? kept : AVATAR_LORE[avatar].name;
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
  const fitted = maxWidth === undefined ? text : shortened(pen, text, maxWidth * MOST_SQUEEZE);
  if (isOutlined) {
    pen.lineJoin = 'round';
    pen.lineWidth = size / 4;
    pen.strokeStyle = INK;
    pen.strokeText(fitted, x, y, maxWidth);
  }
  pen.fillStyle = colour;
  pen.fillText(fitted, x, y, maxWidth);
}

function shortened(pen: Pen, text: string, maxWidth: number): string {
  const { width } = pen.measureText(text);
  return width <= maxWidth ? text : `${text.slice(0, Math.floor((text.length * maxWidth) / width) - 1).trimEnd()}…`;
}
