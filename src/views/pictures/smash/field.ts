import { clamp } from '../../../games/numbers.js';
import { centreAt, pathOf } from '../../../games/smash/ballistics.js';
import { FIELD_SIZE, type Point } from '../../../games/smash/ground.js';
import { CREAM, INK, ORANGE, type Pen } from '../art.js';
import { write } from '../lettering.js';
import { disc, drawCrown, slab } from '../shapes.js';
import { drawLandscape, onPicture, STRIP_TOP } from './landscape.js';
import { drawPlates } from './plates.js';
import { COSTUME_COLOURS, SPRITE_SIZES, SPRITES } from './sprites.js';
import type { Figure, Scene } from './subject.js';
import { drawDots, drawPointer, drawTags, drawTrails } from './trails.js';

/** How far down its sprite a pumpkin's centre is. */
const SPRITE_CENTRE = 0.62;
const GUN_LENGTH = 58;

const GUIDE_TICKS = [105, 130, 155, 180];
const WIND = { left: 70, top: 68, height: 46, arrow: 22, colour: '#9fe8ff' };
const LOCKED_GREEN = '#23884f';

export function drawScene(pen: Pen, scene: Scene): void {
  const { ground, figures, wind } = scene;
  drawLandscape(pen, ground);
  drawPlates(pen, scene);
  for (const figure of figures) drawFigure(pen, figure, onPicture(centreAt(ground, figure.x)));
  drawTrails(pen, scene);
  drawTags(pen, scene);
  if (wind) drawWind(pen, wind);
  for (const figure of figures) drawAim(pen, scene, figure);
}

function drawFigure(pen: Pen, { costume, angle, isPie, isCrowned, mark }: Figure, { x, y }: Point): void {
  if (mark === 'turn') {
    disc(pen, x, y - 4, 46, CREAM);
    disc(pen, x, y - 4, 41, '#574596');
  }
  if (!isPie && angle !== undefined) {
    pen.save();
    pen.translate(x, y);
    pen.rotate((-angle * Math.PI) / 180);
    slab(pen, { left: 0, top: -9, right: GUN_LENGTH + 3, bottom: 9 }, 3, INK);
    slab(pen, { left: 0, top: -6, right: GUN_LENGTH, bottom: 6 }, 2, COSTUME_COLOURS[costume]);
    pen.restore();
  }
  const size = SPRITE_SIZES.small;
  pen.drawImage(SPRITES.small[isPie ? 'pie' : costume], x - size / 2, Math.round(y - size * SPRITE_CENTRE));
  if (isCrowned) drawCrown(pen, x, y - 19, 28);
}

function drawAim(pen: Pen, { ground, wind }: Scene, { x, costume, angle, mark, cross }: Figure): void {
  if (cross) drawCross(pen, onPicture(cross), COSTUME_COLOURS[costume]);
  if (!mark || angle === undefined) return;
  const from = centreAt(ground, x);
  if (mark === 'turn') {
    const path = pathOf({ from, angle, wind: wind?.arrows ?? 0 });
    drawDots(
      pen,
      GUIDE_TICKS.map((tick) => onPicture(path(tick))),
      ORANGE,
      5,
    );
  }
  const y = Math.min(STRIP_TOP - 19, onPicture(from).y + 48);
  const isLocked = mark === 'locked';
  slab(
    pen,
    { left: x - 39, top: y - 19, right: x + 39, bottom: y + 19 },
    isLocked ? 0 : 19,
    isLocked ? LOCKED_GREEN : INK,
  );
  write(pen, `${angle}°`, x + 1, y + 2, { size: 32, maxWidth: 68, colour: isLocked ? '#fff' : ORANGE });
}

function drawCross(pen: Pen, at: Point, colour: string): void {
  const [x, y] = [clamp(at.x, 12, FIELD_SIZE.width - 12), Math.max(12, at.y)];
  pen.beginPath();
  for (const lean of [-10, 10]) {
    pen.moveTo(x - lean, y - 10);
    pen.lineTo(x + lean, y + 10);
  }
  Object.assign(pen, { strokeStyle: INK, lineWidth: 12 }).stroke();
  Object.assign(pen, { strokeStyle: colour, lineWidth: 6 }).stroke();
}

function drawWind(pen: Pen, { arrows, words }: NonNullable<Scene['wind']>): void {
  const { left, top, height, arrow, colour } = WIND;
  const size = 32;
  pen.font = `${size}px Nunito`;
  const wordsWidth = Math.min(pen.measureText(words).width, 280);
  const [count, y] = [Math.abs(arrows), top + height / 2];
  const arrowsLeft = left + 14 + wordsWidth + (count && 10);
  slab(pen, { left, top, right: arrowsLeft + count * arrow + 14, bottom: top + height }, 14, INK);
  write(pen, words, left + 14 + wordsWidth / 2, y + 1, { size, colour, maxWidth: 280 });
  for (let index = 0; index < count; index++)
    drawPointer(pen, { x: arrowsLeft + (index + 0.5) * arrow, y }, { x: Math.sign(arrows), y: 0 }, colour, 16);
}
