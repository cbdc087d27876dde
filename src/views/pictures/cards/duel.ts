import { itemAt } from '../../../games/lists.js';
import { clamp } from '../../../games/numbers.js';
import type { Pair } from '../../../games/sides.js';
import type { Point } from '../../../games/smash/ground.js';
import { CREAM, GOLD, INK, MUTED, type Pen } from '../art.js';
import { write } from '../lettering.js';
import { disc } from '../shapes.js';
import { CARD, drawHeading, HEADING_BOTTOM } from './heading.js';
import type { DuelCard } from './subject.js';

const PLOT = { left: CARD.margin, right: CARD.width - CARD.margin, top: HEADING_BOTTOM + 4, bottom: CARD.height - 44 };
const AREAS: Pair<string> = ['#9c5a17', '#24548f'];
const LABEL = { size: 26, maxWidth: 150 };

/** The more of the plot is in a side's colour, the better its chance then was. */
export function drawDuelCard(pen: Pen, card: DuelCard): void {
  const { chances, marks, caption } = card;
  const { left, right, top, bottom } = PLOT;
  const at = (round: number): Point => ({
    x: left + ((right - left) * round) / (chances.length - 1),
    y: bottom - (bottom - top) * itemAt(chances, round),
  });
  const traceCurve = (): void => {
    pen.beginPath();
    for (const round of chances.keys()) pen.lineTo(at(round).x, at(round).y);
  };
  drawHeading(pen, card);
  pen.fillStyle = AREAS[1];
  pen.fillRect(left, top, right - left, bottom - top);
  traceCurve();
  pen.lineTo(right, bottom);
  pen.lineTo(left, bottom);
  pen.fillStyle = AREAS[0];
  pen.fill();
  pen.fillStyle = MUTED;
  for (let x = left; x < right; x += 20) pen.fillRect(x, (top + bottom) / 2 - 1, 10, 2);
  traceCurve();
  Object.assign(pen, { strokeStyle: CREAM, lineWidth: 6, lineJoin: 'round', lineCap: 'round' });
  pen.stroke();
  for (const { round, label } of marks) {
    const { x, y } = at(round);
    disc(pen, x, y, 13, INK);
    disc(pen, x, y, 9, GOLD);
    const margin = round === 0 ? LABEL.maxWidth / 3 : LABEL.maxWidth / 2;
    write(pen, label, clamp(x, left + margin, right - margin), y + (y > (top + bottom) / 2 ? -32 : 34), {
      ...LABEL,
      isOutlined: true,
    });
  }
  write(pen, caption, CARD.width / 2, CARD.height - 21, { size: 26, colour: MUTED, maxWidth: right - left });
}
