import { CREAM, GOLD, MUTED, type Pen, SIDE_COLOURS } from '../art.js';
import { write } from '../lettering.js';
import { drawBackground, drawConfetti, drawCrown, slab } from '../shapes.js';
import { CARD } from './heading.js';
import { PORTRAIT_SIZES, portraitOf } from './portraits.js';
import type { ChampionCard } from './subject.js';

const LINE_UP_TOP = 292;
const GAP = 16;

export function drawChampionCard(pen: Pen, { name, lineUp, words }: ChampionCard): void {
  const middle = CARD.width / 2;
  const size = PORTRAIT_SIZES.medium;
  drawBackground(pen);
  drawConfetti(pen, [GOLD, ...SIDE_COLOURS, CREAM], LINE_UP_TOP - 30);
  drawCrown(pen, middle, 96, 80);
  const outlined = { isOutlined: true, maxWidth: CARD.width - 2 * CARD.margin };
  write(pen, words[0], middle, 128, { ...outlined, size: 34 });
  write(pen, name.text, middle, 190, { ...outlined, size: 78, leastSize: 44, colour: GOLD });
  write(pen, words[1], middle, 254, { ...outlined, size: 30, colour: MUTED });
  lineUp.forEach((fighter, index) => {
    const left = middle + (index - lineUp.length / 2) * (size + GAP) + GAP / 2;
    slab(
      pen,
      { left: left - 4, top: LINE_UP_TOP - 4, right: left + size + 4, bottom: LINE_UP_TOP + size + 4 },
      8,
      GOLD,
    );
    pen.drawImage(portraitOf(fighter, 'won', 'medium'), left, LINE_UP_TOP);
  });
}
