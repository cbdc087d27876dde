import { SIDES } from '../../../games/sides.js';
import { GOLD, type Pen, SIDE_COLOURS } from '../art.js';
import { fitNames, write } from '../lettering.js';
import { drawBackground, drawCrown, slab } from '../shapes.js';
import { PORTRAIT_SIZES, portraitOf } from './portraits.js';
import type { Heading } from './subject.js';

export const CARD = { width: 640, height: 420, margin: 20 } as const;
export const HEADING_BOTTOM = 232;

const TOP = 30;
const FRAME = 6;
const NAME_ROOM = { size: 26, maxWidth: 186 };
const VERDICT_WIDTH = 250;

export function drawHeading(pen: Pen, { fighters, fates, names, verdict, badge }: Heading): void {
  const size = PORTRAIT_SIZES.large;
  const middle = CARD.width / 2;
  const fitted = fitNames(pen, names, NAME_ROOM);
  drawBackground(pen);
  for (const side of SIDES) {
    const left = side === 0 ? CARD.margin + FRAME : CARD.width - CARD.margin - FRAME - size;
    slab(
      pen,
      { left: left - FRAME, top: TOP - FRAME, right: left + size + FRAME, bottom: TOP + size + FRAME },
      10,
      SIDE_COLOURS[side],
    );
    pen.drawImage(portraitOf(fighters[side], fates[side], 'large'), left, TOP);
    if (fates[side] === 'won') drawCrown(pen, left + size / 2, TOP + 10, 34);
    write(pen, fitted[side] ?? '', left + size / 2, TOP + size + 28, {
      ...NAME_ROOM,
      size: 32,
      leastSize: NAME_ROOM.size,
      colour: SIDE_COLOURS[side],
    });
  }
  const y = badge ? 62 : 84;
  write(pen, verdict[0], middle, y, { size: 50, leastSize: 30, colour: GOLD, maxWidth: VERDICT_WIDTH });
  write(pen, verdict[1], middle, y + 48, { size: 30, leastSize: 24, maxWidth: VERDICT_WIDTH });
  if (!badge) return;
  slab(pen, { left: middle - 110, top: 140, right: middle + 110, bottom: 184 }, 22, '#ee3b33');
  write(pen, badge, middle, 163, { size: 30, leastSize: 22, colour: '#fff', maxWidth: 196 });
}
