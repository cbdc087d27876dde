import { type Canvas, createCanvas } from '@napi-rs/canvas';
import type { FighterId } from '../../../games/combat/roster.js';
import { remembered } from '../../../games/remembered.js';
import { INK, portraits } from '../art.js';
import type { Fate } from './subject.js';

export const PORTRAIT_SIZES = { large: 150, medium: 104, small: 54 } as const;
type Size = keyof typeof PORTRAIT_SIZES;

const CRACKS = [
  [
    [0.55, 0],
    [0.48, 0.2],
    [0.58, 0.33],
    [0.5, 0.5],
    [0.62, 0.62],
  ],
  [
    [0, 0.7],
    [0.18, 0.62],
    [0.26, 0.74],
    [0.4, 0.7],
  ],
  [
    [1, 0.78],
    [0.82, 0.82],
    [0.76, 1],
  ],
];

const originals = {
  large: await portraits(PORTRAIT_SIZES.large),
  medium: await portraits(PORTRAIT_SIZES.medium),
  small: await portraits(PORTRAIT_SIZES.small),
};
const treated = new Map<string, Canvas>();

export function portraitOf(fighter: FighterId, fate: Fate, size: Size): Canvas {
  const original = originals[size][fighter];
  return fate === 'won' ? original : remembered(treated, `${fighter} ${fate} ${size}`, () => defeated(original, fate));
}

/** The beaten are dimmed and crossed out, and stone is pale and cracked. */
function defeated(original: Canvas, fate: Fate): Canvas {
  const { width } = original;
  const pen = createCanvas(width, width).getContext('2d');
  pen.filter = fate === 'stone' ? 'grayscale(1) contrast(0.7) brightness(1.25)' : 'grayscale(1) brightness(0.6)';
  pen.drawImage(original, 0, 0);
  pen.filter = 'none';
  Object.assign(pen, { lineCap: 'round', lineJoin: 'round', lineWidth: width / (fate === 'stone' ? 36 : 14) });
  pen.strokeStyle = fate === 'stone' ? INK : '#ee3b33';
  const strokes =
    fate === 'stone'
      ? CRACKS
      : [
          [
            [0.7, 0.7],
            [0.9, 0.9],
          ],
          [
            [0.9, 0.7],
            [0.7, 0.9],
          ],
        ];
  for (const stroke of strokes) {
    pen.beginPath();
    for (const [x = 0, y = 0] of stroke) pen.lineTo(x * width, y * width);
    pen.stroke();
  }
  return pen.canvas;
}
