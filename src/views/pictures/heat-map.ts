import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { FIGHTER_IDS } from '../../games/combat/roster.js';
import { itemAt } from '../../games/lists.js';
import { remembered } from '../../games/remembered.js';
import { CREAM, INK, portraits } from './art.js';
import { write } from './lettering.js';
import { drawBackground, slab } from './shapes.js';
import type { Drawing } from './sheet.js';
import type { OddsSubject } from './subject.js';

const CELL = { width: 108, height: 84 };
const HEAD = { width: 144, height: 140 };
const PORTRAIT = 60;
/** From dark blue to light orange, so that the scale reads by lightness alone. */
const SCALE = { hopeless: [34, 62, 140], even: [150, 146, 170], certain: [255, 196, 92] };

/** One for each language. */
const drawn = new Map<string, Promise<Drawing>>();

export function drawHeatMap(subject: OddsSubject): Promise<Drawing> {
  return remembered(drawn, JSON.stringify(subject), async () => ({
    format: 'jpeg' as const,
    bytes: (await paint(subject)).encodeSync('jpeg', 90),
  }));
}

async function paint({ heading, names, cells }: OddsSubject): Promise<Canvas> {
  const canvas = createCanvas(HEAD.width + 6 * CELL.width + 8, HEAD.height + 6 * CELL.height + 8);
  const pen = canvas.getContext('2d');
  const faces = await portraits(PORTRAIT);
  drawBackground(pen);
  const label = (text: string, x: number, y: number, maxWidth: number): void => {
    const words = text.split(' ');
    for (const [line, word] of words.entries())
      write(pen, word, x, y + 26 * (line - (words.length - 1) / 2), { size: 25, maxWidth });
  };
  label(heading, HEAD.width / 2, HEAD.height / 2, HEAD.width);
  FIGHTER_IDS.forEach((id, row) => {
    const [x, y] = [HEAD.width + (row + 0.5) * CELL.width, HEAD.height + (row + 0.5) * CELL.height];
    pen.drawImage(faces[id], x - PORTRAIT / 2, 14);
    label(itemAt(names, row), x, 108, CELL.width - 6);
    label(itemAt(names, row), HEAD.width / 2, y, HEAD.width - 12);
    cells[row]?.forEach(({ chance, text }, column) => {
      const left = HEAD.width + column * CELL.width;
      slab(
        pen,
        { left: left + 3, top: y - CELL.height / 2 + 3, right: left + CELL.width - 3, bottom: y + CELL.height / 2 - 3 },
        10,
        colourOf(chance),
      );
      write(pen, text, left + CELL.width / 2, y + 1, {
        size: text.length > 4 ? 28 : 34,
        colour: chance < 0.35 ? CREAM : INK,
        maxWidth: CELL.width - 12,
      });
    });
  });
  return canvas;
}

function colourOf(chance: number): string {
  const end = chance < 0.5 ? SCALE.hopeless : SCALE.certain;
  const channels = SCALE.even.map((middle, channel) =>
    Math.round(middle + ((end[channel] ?? 0) - middle) * Math.abs(2 * chance - 1)),
  );
  return `rgb(${channels.join(',')})`;
}
