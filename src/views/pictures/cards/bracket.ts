import { itemAt } from '../../../games/lists.js';
import { bySide, SIDES } from '../../../games/sides.js';
import { CREAM, GOLD, MUTED, PANEL, type Pen, SIDE_COLOURS } from '../art.js';
import { fitNames, write } from '../lettering.js';
import { type Box, drawBackground, slab } from '../shapes.js';
import { type Drawing, Sheet } from '../sheet.js';
import type { BracketCard } from './subject.js';

type BracketTie = BracketCard['rounds'][number]['ties'][number];

const SIZE = { width: 640, height: 640 };
const MARGIN = 10;
const HEAD = 52;
const TREE = { gap: 22, tieHeight: 80, step: 96, text: 28 };

const sheet = new Sheet(SIZE.width, SIZE.height, (pen) => {
  const tieOf = (isFeatured: boolean): BracketTie => ({
    slots: bySide((side) => ({ label: { text: '0123' }, isOut: !isFeatured && side === 1, points: 8 })),
    isFeatured,
  });
  drawTree(pen, [
    { name: '0123', ties: [true, false].map(tieOf) },
    { name: '0123', ties: [] },
  ]);
});

export function drawBracket({ rounds }: BracketCard): Drawing {
  const first = itemAt(rounds, 0);
  if (rounds.length > 1) return sheet.still((pen) => drawTree(pen, rounds), HEAD + first.ties.length * TREE.step);
  const { columns, tieHeight } = gridFor(first.ties.length);
  return sheet.still(
    (pen) => drawGrid(pen, first),
    HEAD + Math.ceil(first.ties.length / columns) * (tieHeight + MARGIN),
  );
}

function gridFor(ties: number): { columns: number; tieHeight: number; text: number } {
  if (ties <= 8) return { columns: 2, tieHeight: 84, text: 32 };
  return ties <= 16 ? { columns: 3, tieHeight: 72, text: 28 } : { columns: 4, tieHeight: 62, text: 25 };
}

/** Down each column in turn, so that neighbours meet next. */
function drawGrid(pen: Pen, { name, ties }: BracketCard['rounds'][number]): void {
  const { columns, tieHeight, text } = gridFor(ties.length);
  const rows = Math.ceil(ties.length / columns);
  const width = (SIZE.width - MARGIN) / columns;
  drawBackground(pen);
  write(pen, name, SIZE.width / 2, HEAD / 2, { size: 30, colour: GOLD, maxWidth: SIZE.width });
  ties.forEach((tie, index) => {
    const [left, top] = [MARGIN + Math.floor(index / rows) * width, HEAD + (index % rows) * (tieHeight + MARGIN)];
    drawTie(pen, tie, { left, top, right: left + width - MARGIN, bottom: top + tieHeight }, text);
  });
}

function drawTree(pen: Pen, rounds: BracketCard['rounds']): void {
  const width = (SIZE.width - 2 * MARGIN + TREE.gap) / rounds.length;
  drawBackground(pen);
  rounds.forEach(({ name, ties }, column) => {
    const [left, step] = [MARGIN + column * width, TREE.step * 2 ** column];
    const right = left + width - TREE.gap;
    write(pen, name, (left + right) / 2, HEAD / 2, { size: 28, leastSize: 20, colour: GOLD, maxWidth: right - left });
    ties.forEach((tie, index) => {
      const middle = HEAD + (index + 0.5) * step - (TREE.step - TREE.tieHeight) / 2;
      pen.fillStyle = MUTED;
      if (column > 0) {
        pen.fillRect(left - TREE.gap / 2 - 1, middle - step / 4 - 1, 3, step / 2 + 3);
        pen.fillRect(left - TREE.gap / 2, middle - 1, TREE.gap / 2, 3);
      }
      if (column < rounds.length - 1) pen.fillRect(right, middle - 1, TREE.gap / 2, 3);
      drawTie(
        pen,
        tie,
        { left, top: middle - TREE.tieHeight / 2, right, bottom: middle + TREE.tieHeight / 2 },
        TREE.text,
      );
    });
  });
}

function drawTie(pen: Pen, { slots, isFeatured }: BracketTie, box: Box, size: number): void {
  const { left, top, right, bottom } = box;
  if (isFeatured) slab(pen, { left: left - 4, top: top - 4, right: right + 4, bottom: bottom + 4 }, 13, GOLD);
  slab(pen, box, 10, PANEL);
  if (!slots) return;
  const pointsWidth = slots[0].points === undefined ? 0 : size * 1.3;
  const room = { size: size - 3, maxWidth: right - left - pointsWidth - 12 };
  const names = fitNames(
    pen,
    slots.map(({ label }) => label),
    room,
  );
  for (const side of SIDES) {
    const { isOut, points } = slots[side];
    const y = top + (bottom - top) * (side === 0 ? 0.28 : 0.74);
    const colour = isOut ? MUTED : isFeatured ? SIDE_COLOURS[side] : CREAM;
    write(pen, names[side] ?? '', (left + right - pointsWidth) / 2, y, { ...room, size, leastSize: room.size, colour });
    if (points !== undefined)
      write(pen, `${points}`, right - pointsWidth / 2 - 4, y, { size, colour: isOut ? MUTED : GOLD });
  }
}
