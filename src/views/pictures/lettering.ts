import { clamp } from '../../games/numbers.js';
import { CREAM, INK, type Pen } from './art.js';
import type { NameLabel } from './name-label.js';

export interface Lettering {
  readonly size: number;
  readonly colour?: string;
  readonly isOutlined?: boolean;
  /** Longer text is set smaller, down to `leastSize`, then squeezed a little, then cut short. */
  readonly maxWidth?: number;
  readonly leastSize?: number;
}

const MOST_SQUEEZE = 1.2;
const TAIL_SHARE = 0.4;

/** Each name as it is drawn in this much room. No two people's look the same. */
export function fitNames(pen: Pen, labels: readonly NameLabel[], room: { size: number; maxWidth: number }): string[] {
  const fitted = labels.map(({ text }) => cutToFit(pen, text, room));
  const people = fitted.filter((_, index) => labels[index]?.number);
  if (new Set(people).size === people.length) return fitted;
  return labels.map(({ text, number }) => cutToFit(pen, number ? `${number} ${text}` : text, room));
}

/** Centred on the point. */
export function write(pen: Pen, words: string, x: number, y: number, lettering: Lettering): void {
  // The font lacks the narrow space that French puts in numbers.
  const text = words.replaceAll('\u202f', ' ');
  const { colour = CREAM, isOutlined, maxWidth } = lettering;
  const size = sizeToFit(pen, text, lettering);
  pen.font = `${size}px Nunito`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  const fitted = maxWidth === undefined ? text : cutToFit(pen, text, { size, maxWidth });
  if (isOutlined) {
    pen.lineJoin = 'round';
    pen.lineWidth = size / 4;
    pen.strokeStyle = INK;
    pen.strokeText(fitted, x, y, maxWidth);
  }
  pen.fillStyle = colour;
  pen.fillText(fitted, x, y, maxWidth);
}

function sizeToFit(pen: Pen, text: string, { size, leastSize, maxWidth }: Lettering): number {
  if (!leastSize || !maxWidth) return size;
  pen.font = `${size}px Nunito`;
  return clamp(Math.floor((size * maxWidth) / pen.measureText(text).width), leastSize, size);
}

/** Cuts from the middle, since names that begin alike mostly differ at the end. */
function cutToFit(pen: Pen, text: string, { size, maxWidth }: { size: number; maxWidth: number }): string {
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
