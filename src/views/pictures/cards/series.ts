import { SIDES } from '../../../games/sides.js';
import { INK, MUTED, PANEL, type Pen, SIDE_COLOURS } from '../art.js';
import { write } from '../lettering.js';
import { slab } from '../shapes.js';
import { CARD, drawHeading, HEADING_BOTTOM } from './heading.js';
import { PORTRAIT_SIZES, portraitOf } from './portraits.js';
import type { SeriesCard } from './subject.js';

const GAP = 8;
const TOP = HEADING_BOTTOM + 4;

/** A tile for each bout, in its winner's colour, with side 0's fighter above side 1's. */
export function drawSeriesCard(pen: Pen, card: SeriesCard): void {
  const size = PORTRAIT_SIZES.small;
  const step = (CARD.width - 2 * CARD.margin + GAP) / card.bouts.length;
  drawHeading(pen, card);
  card.bouts.forEach(({ stake, fought }, index) => {
    const left = CARD.margin + index * step;
    const middle = Math.round(left + (step - GAP) / 2);
    slab(
      pen,
      { left, top: TOP, right: left + step - GAP, bottom: CARD.height - 14 },
      12,
      fought ? SIDE_COLOURS[fought.winner] : PANEL,
    );
    write(pen, stake, middle, TOP + 24, { size: 30, colour: fought ? INK : MUTED, maxWidth: step - GAP - 10 });
    if (!fought) return;
    for (const side of SIDES) {
      const portrait = portraitOf(fought.fighters[side], side === fought.winner ? 'won' : 'beaten', 'small');
      pen.drawImage(portrait, middle - size / 2, TOP + 46 + side * (size + 5));
    }
  });
}
