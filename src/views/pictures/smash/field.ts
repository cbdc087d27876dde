import { centreAt, type Flight, pathOf } from '../../../games/smash/ballistics.js';
import { type Field, FULL_HEALTH, type Pumpkin } from '../../../games/smash/field.js';
import { FIELD_SIZE, type Ground, type Point } from '../../../games/smash/ground.js';
import { CREAM, INK, ORANGE, type Pen } from '../art.js';
import { fitNames, write } from '../lettering.js';
import type { NameLabel } from '../name-label.js';
import { disc, slab } from '../shapes.js';
import { NIGHT, SPRITE_SIZES, SPRITES } from './sprites.js';

/** Names sit in a strip under the field, each below its pumpkin, where nothing can cover them. */
const STRIP_HEIGHT = 66;
const STRIP_TOP = FIELD_SIZE.height - STRIP_HEIGHT;
export const PLATE_WIDTH = 118;
const NAME_ROOM = { size: 25, maxWidth: PLATE_WIDTH - 4 };
/** How far down its sprite a pumpkin's centre is. */
const SPRITE_CENTRE = 0.62;
const GUN_LENGTH = 56;
const TRAIL_TICKS = 36;
const GUIDE_TICKS = [100, 125, 150, 175, 200];

export function onPicture({ x, y }: Point): Point {
  return { x, y: STRIP_TOP + FIELD_SIZE.floor / 2 - y };
}

export function drawLandscape(pen: Pen, ground: Ground): void {
  pen.drawImage(NIGHT, 0, 0);
  pen.beginPath();
  pen.moveTo(-10, FIELD_SIZE.height + 10);
  ground.forEach((height, x) => {
    const isCliff = Math.abs(height - (ground[x - 1] ?? 0)) > 2 || Math.abs(height - (ground[x + 1] ?? 0)) > 2;
    // Every sixth column is enough for a smooth slope.
    if (isCliff || x % 6 === 0)
      pen.lineTo(x === 0 ? -10 : x === FIELD_SIZE.width - 1 ? x + 10 : x, onPicture({ x, y: height }).y);
  });
  pen.lineTo(FIELD_SIZE.width + 10, FIELD_SIZE.height + 10);
  pen.fillStyle = 'rgba(46, 139, 98, 0.55)';
  pen.fill();
  pen.strokeStyle = '#8fe3a0';
  pen.lineWidth = 4;
  pen.lineJoin = 'round';
  pen.stroke();
}

/** `active` is the seat whose name is lit. */
export function drawField(
  pen: Pen,
  { ground, pumpkins }: Field,
  labels: readonly NameLabel[],
  active: number | null,
): void {
  drawLandscape(pen, ground);
  pen.fillStyle = INK;
  pen.fillRect(0, STRIP_TOP, FIELD_SIZE.width, STRIP_HEIGHT);
  const names = fitNames(pen, labels, NAME_ROOM);
  pumpkins.forEach((pumpkin, seat) => {
    drawPumpkin(pen, pumpkin, onPicture(centreAt(ground, pumpkin.x)));
    drawPlate(pen, pumpkin, names[seat] ?? '', seat === active);
  });
}

export function drawAim(pen: Pen, ground: Ground, { x, angle, lastFlight }: Pumpkin): void {
  if (lastFlight) drawTrail(pen, lastFlight, 0, lastFlight.ticks);
  const centre = centreAt(ground, x);
  const path = pathOf(centre, angle);
  for (const tick of GUIDE_TICKS) {
    const dot = onPicture(path(tick));
    disc(pen, dot.x, dot.y, 7, INK);
    disc(pen, dot.x, dot.y, 5, ORANGE);
  }
  write(pen, `${angle}°`, x, Math.min(STRIP_TOP - 14, onPicture(centre).y + 46), {
    size: 30,
    colour: ORANGE,
    isOutlined: true,
  });
}

/** The dots of a flight that lie after one tick and up to another. */
export function drawTrail(pen: Pen, { from, angle }: Flight, afterTick: number, upToTick: number): void {
  const path = pathOf(from, angle);
  pen.fillStyle = CREAM;
  pen.beginPath();
  for (
    let tick = Math.max(2, Math.floor(afterTick / TRAIL_TICKS) + 1) * TRAIL_TICKS;
    tick <= upToTick;
    tick += TRAIL_TICKS
  ) {
    const { x, y } = onPicture(path(tick));
    pen.moveTo(x, y);
    pen.arc(x, y, 3, 0, 2 * Math.PI);
  }
  pen.fill();
}

function drawPumpkin(pen: Pen, { avatar, angle, out }: Pumpkin, { x, y }: Point): void {
  if (!out) {
    pen.save();
    pen.translate(x, y);
    pen.rotate((-angle * Math.PI) / 180);
    slab(pen, { left: 0, top: -8, right: GUN_LENGTH + 2, bottom: 8 }, 3, INK);
    slab(pen, { left: 0, top: -5, right: GUN_LENGTH, bottom: 5 }, 2, '#c3cbe0');
    pen.restore();
  }
  pen.drawImage(
    SPRITES.small[out ? 'pie' : avatar],
    x - SPRITE_SIZES.small / 2,
    Math.round(y - SPRITE_SIZES.small * SPRITE_CENTRE),
  );
}

function drawPlate(pen: Pen, pumpkin: Pumpkin, name: string, isActive: boolean): void {
  const { x, health, out } = pumpkin;
  const [left, right] = [x - PLATE_WIDTH / 2, x + PLATE_WIDTH / 2];
  if (isActive)
    slab(pen, { left: left - 4, top: STRIP_TOP + 2, right: right + 4, bottom: FIELD_SIZE.height - 2 }, 10, ORANGE);
  const colour = isActive ? INK : out ? '#8d84ad' : CREAM;
  write(pen, name, x, STRIP_TOP + 19, { ...NAME_ROOM, colour });
  const bar = { left: left + 2, top: STRIP_TOP + 35, right: right - 2, bottom: FIELD_SIZE.height - 7 };
  slab(pen, bar, 7, '#3d3460');
  if (!out)
    slab(
      pen,
      { ...bar, right: bar.left + ((bar.right - bar.left) * health) / FULL_HEALTH },
      7,
      health > 30 ? '#23884f' : '#d7263d',
    );
  write(pen, String(health), x, STRIP_TOP + 48, { size: 23, colour: out ? '#b9b1d6' : '#fff' });
}
