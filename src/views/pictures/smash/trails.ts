import { itemAt } from '../../../games/lists.js';
import { clamp } from '../../../games/numbers.js';
import { type Flight, pathOf } from '../../../games/smash/ballistics.js';
import { FIELD_SIZE, type Point } from '../../../games/smash/ground.js';
import { INK, type Pen } from '../art.js';
import { onPicture } from './landscape.js';
import { COSTUME_COLOURS, SPRITE_SIZES, SPRITES } from './sprites.js';
import type { Scene } from './subject.js';

const TICKS_PER_DOT = 36;
/** The first dots would lie on the gun. */
const FIRST_DOT = 3;
export const TRAIL_DOT_RADIUS = 4;
const POINTER_SIZE = 13;
/** How far from the picture's edge a tag is kept, with room for its pointer. */
const TAG_INSET = 38;

export function drawTrails(pen: Pen, { trails, figures }: Scene): void {
  for (const { seat, flight } of trails)
    drawDots(
      pen,
      visibleDots(flight, 0, flight.ticks),
      COSTUME_COLOURS[itemAt(figures, seat).costume],
      TRAIL_DOT_RADIUS,
    );
}

/** Each trail wears the face of whoever fired it, and points to where it left the picture. */
export function drawTags(pen: Pen, { trails, figures }: Scene): void {
  for (const { seat, flight } of trails) {
    const { costume } = itemAt(figures, seat);
    const { x, y, heading } = tagOf(flight);
    pen.drawImage(SPRITES.tag[costume], x - SPRITE_SIZES.tag / 2, y - SPRITE_SIZES.tag / 2);
    if (heading) drawPointer(pen, { x: x + 29 * heading.x, y: y + 29 * heading.y }, heading, COSTUME_COLOURS[costume]);
  }
}

/** At the top of the flight, or at the edge by which it left. */
function tagOf(flight: Flight): Point & { heading: Point | undefined } {
  const dots = dotsOf(flight, 0, flight.ticks);
  const end = onPicture(pathOf(flight)(flight.ticks));
  const isOffSide = end.x < 0 || end.x >= FIELD_SIZE.width;
  const { x, y } = isOffSide ? end : dots.reduce((top, dot) => (dot.y < top.y ? dot : top), end);
  return {
    x: Math.round(clamp(x, TAG_INSET, FIELD_SIZE.width - TAG_INSET)),
    y: Math.round(Math.max(y, TAG_INSET)),
    heading: isOffSide ? { x: Math.sign(end.x), y: 0 } : y < 0 ? { x: 0, y: -1 } : undefined,
  };
}

/** Of those that lie after one tick and up to another. */
export function visibleDots(flight: Flight, afterTick: number, upToTick: number): Point[] {
  return dotsOf(flight, afterTick, upToTick).filter(({ y }) => y > -2 * TRAIL_DOT_RADIUS);
}

/** Outlined, so that they show against the moon. */
export function drawDots(pen: Pen, dots: readonly Point[], colour: string, radius: number): void {
  for (const [fill, reach] of [
    [INK, radius + 2],
    [colour, radius],
  ] as const) {
    pen.fillStyle = fill;
    for (const { x, y } of dots) {
      pen.beginPath();
      pen.arc(x, y, reach, 0, 2 * Math.PI);
      pen.fill();
    }
  }
}

/** A triangle. `heading` is one step along an axis of the picture. */
export function drawPointer(pen: Pen, { x, y }: Point, heading: Point, colour: string, size = POINTER_SIZE): void {
  const [across, down] = [heading.x * size, heading.y * size];
  pen.beginPath();
  pen.moveTo(x + 0.6 * across, y + 0.6 * down);
  pen.lineTo(x - 0.6 * across + down, y - 0.6 * down + across);
  pen.lineTo(x - 0.6 * across - down, y - 0.6 * down - across);
  pen.closePath();
  Object.assign(pen, { fillStyle: colour, strokeStyle: INK, lineWidth: 4, lineJoin: 'round' }).stroke();
  pen.fill();
}

function dotsOf(flight: Flight, afterTick: number, upToTick: number): Point[] {
  const path = pathOf(flight);
  const first = Math.max(FIRST_DOT, Math.floor(afterTick / TICKS_PER_DOT) + 1);
  const length = Math.floor(upToTick / TICKS_PER_DOT) - first + 1;
  return Array.from({ length }, (_, dot) => onPicture(path((first + dot) * TICKS_PER_DOT)));
}
