import { itemAt } from '../../../games/lists.js';
import { clamp } from '../../../games/numbers.js';
import { FULL_HEALTH } from '../../../games/smash/field.js';
import { FIELD_SIZE, heightAt } from '../../../games/smash/ground.js';
import { INK, ORANGE, type Pen } from '../art.js';
import { fitNames, write } from '../lettering.js';
import { type Box, boxAround, disc, slab } from '../shapes.js';
import { onPicture, STRIP_TOP } from './landscape.js';
import { COSTUME_COLOURS } from './sprites.js';
import type { Figure, Scene } from './subject.js';

const WIDEST_PLATE = 200;
/** A phone shows the picture at a third of its size. */
const NAME_SIZE = 34;
const LOW_HEALTH = 30;
const PIE_GREY = '#9d95bd';

/** By seat. Each is as near to below its pumpkin as its neighbours allow. */
function plateBoxes(figures: readonly Figure[]): Box[] {
  const width = Math.min(WIDEST_PLATE, Math.floor(FIELD_SIZE.width / figures.length));
  let taken = 0;
  return figures.map(({ x }, seat) => {
    const left = clamp(x - Math.round(width / 2), taken, FIELD_SIZE.width - (figures.length - seat) * width);
    taken = left + width;
    return { left, top: STRIP_TOP, right: taken, bottom: FIELD_SIZE.height };
  });
}

export function namesOn(pen: Pen, figures: readonly Figure[], room: { size: number; maxWidth: number }): string[] {
  return fitNames(
    pen,
    figures.map(({ plate }) => plate?.name ?? { text: '' }),
    room,
  );
}

/** Names and health, each tied to its pumpkin by a line of its colour. */
export function drawPlates(pen: Pen, { ground, figures, tally }: Scene): void {
  const boxes = plateBoxes(figures);
  const room = { size: NAME_SIZE, maxWidth: itemAt(boxes, 0).right - itemAt(boxes, 0).left - 10 };
  const names = namesOn(pen, figures, room);
  pen.fillStyle = INK;
  pen.fillRect(0, STRIP_TOP, FIELD_SIZE.width, FIELD_SIZE.height - STRIP_TOP);
  if (tally) drawTally(pen, tally);
  figures.forEach(({ x, costume, plate, isPie, mark }, seat) => {
    if (!plate) return;
    const box = itemAt(boxes, seat);
    const middle = (box.left + box.right) / 2;
    const colour = isPie ? PIE_GREY : COSTUME_COLOURS[costume];
    pen.beginPath();
    pen.moveTo(x, onPicture({ x, y: heightAt(ground, x) }).y);
    pen.lineTo(clamp(x, box.left + 30, box.right - 30), STRIP_TOP);
    Object.assign(pen, { strokeStyle: colour, lineWidth: 3 }).stroke();
    if (mark === 'turn') slab(pen, box, 10, colour);
    write(pen, itemAt(names, seat), middle, STRIP_TOP + 22, { ...room, colour: mark === 'turn' ? INK : colour });
    drawHealth(
      pen,
      { left: box.left + 5, top: box.top + 43, right: box.right - 5, bottom: box.bottom - 4 },
      plate.health,
    );
  });
}

function drawTally(pen: Pen, { hits, shots }: NonNullable<Scene['tally']>): void {
  const [step, y] = [FIELD_SIZE.width / (shots + 1), (STRIP_TOP + FIELD_SIZE.height) / 2];
  for (let shot = 0; shot < shots; shot++) {
    const x = (shot + 1) * step;
    if (shot < hits.length) slab(pen, boxAround(x, y, 24), 8, hits[shot] ? '#23884f' : '#3d3460');
    else disc(pen, x, y, 12, ORANGE);
  }
}

function drawHealth(pen: Pen, bar: Box, health: number): void {
  const filled = { ...bar, right: bar.left + ((bar.right - bar.left) * health) / FULL_HEALTH };
  slab(pen, bar, 7, '#3d3460');
  if (health > 0) slab(pen, filled, 7, health > LOW_HEALTH ? '#23884f' : '#d7263d');
  const lettering = { size: 30, colour: health > 0 ? '#fff' : PIE_GREY };
  write(pen, String(health), (bar.left + bar.right) / 2, (bar.top + bar.bottom) / 2 + 2, lettering);
}
