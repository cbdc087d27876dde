import type { ImageData } from '@napi-rs/canvas';
import { centreAt, pathOf } from '../../../games/smash/ballistics.js';
import { type Field, landShot, type Shot } from '../../../games/smash/field.js';
import { FIELD_SIZE, type Point } from '../../../games/smash/ground.js';
import { SHOT_MS } from '../../../games/smash/smash.js';
import { CREAM, INK, ORANGE, type Pen } from '../art.js';
import type { Cel } from '../gif.js';
import { write } from '../lettering.js';
import type { NameLabel } from '../name-label.js';
import { type Box, boxAround, disc } from '../shapes.js';
import { drawField, drawTrail, onPicture, PLATE_WIDTH } from './field.js';

const FLIGHT_CELS = 18;
/** The fireball's radius in each cel. */
const BLAST = [20, 38, 50, 46, 32, 16];
/** The crater and any pie appear behind the fireball at its largest. */
const CRATER_CEL = 2;
const BLAST_CEL_MS = 80;
const OPENING_MS = 200;
const DAMAGE_MS = 440;
const FLIGHT_CEL_MS = (SHOT_MS - OPENING_MS - DAMAGE_MS - BLAST.length * BLAST_CEL_MS) / FLIGHT_CELS;
const SHELL_REACH = 12;

export const WHOLE_PICTURE: Box = { left: 0, top: 0, right: FIELD_SIZE.width, bottom: FIELD_SIZE.height };

/** Flight, blast, crater, damage, and last the true field. */
export function shotCels(before: Field, names: readonly NameLabel[], shot: Shot): Cel[] {
  const { flight, at, struck } = shot.landing;
  const after = landShot(before, shot);
  const props = new Props();
  const impact = onPicture(at);
  const path = pathOf(flight.from, flight.angle);
  const tickOf = (cel: number): number => (flight.ticks * cel) / FLIGHT_CELS;
  const victims = before.pumpkins.flatMap(({ x }, seat) => {
    const damage = shot.damage[seat];
    return damage ? [{ ...onPicture(centreAt(before.ground, x)), damage }] : [];
  });
  // Whatever a shot changes stands within a blast and a name plate of where it lands.
  const column = { ...WHOLE_PICTURE, left: at.x - PLATE_WIDTH - 4, right: at.x + PLATE_WIDTH + 4 };

  const opening = (pen: Pen): Box[] => {
    drawField(pen, before, names, shot.seat);
    return [WHOLE_PICTURE];
  };
  const flying =
    (cel: number) =>
    (pen: Pen): Box[] => {
      const cleared = props.clear(pen);
      drawTrail(pen, flight, tickOf(cel), tickOf(cel + 1));
      const passed = [0, 0.5, 1]
        .map((part) => onPicture(path(tickOf(cel + part))))
        .map(({ x, y }) => boxAround(x, Math.max(0, y), SHELL_REACH));
      const shell = onPicture(path(tickOf(cel + 1)));
      // Above the picture, the shell is followed along its top edge.
      const y = Math.max(SHELL_REACH / 2, shell.y);
      return [
        ...cleared,
        ...passed,
        props.add(pen, boxAround(shell.x, y, SHELL_REACH), () => drawShell(pen, shell.x, y, y === shell.y)),
      ];
    };
  const blasting =
    (radius: number, cel: number) =>
    (pen: Pen): Box[] => {
      const changed = props.clear(pen);
      if (cel === CRATER_CEL) {
        drawField(pen, after, names, shot.seat);
        drawTrail(pen, flight, 0, flight.ticks);
        changed.push(column);
      }
      if (radius > 0 && struck !== 'nothing')
        changed.push(props.add(pen, boxAround(impact.x, impact.y, radius * 1.4), () => drawBlast(pen, impact, radius)));
      for (const { x, y, damage } of cel < CRATER_CEL ? [] : victims) {
        const top = y - 34 - 7 * cel;
        changed.push(
          props.add(pen, boxAround(x, top, 48), () =>
            write(pen, `−${damage}`, x, top, { size: 42, colour: '#ff5d73', isOutlined: true }),
          ),
        );
      }
      return changed;
    };

  return [
    { delayMs: OPENING_MS, draw: opening },
    ...Array.from({ length: FLIGHT_CELS }, (_, cel) => ({ delayMs: FLIGHT_CEL_MS, draw: flying(cel) })),
    ...[...BLAST, 0].map((radius, cel) => ({
      delayMs: radius > 0 ? BLAST_CEL_MS : DAMAGE_MS,
      draw: blasting(radius, cel),
    })),
    { delayMs: BLAST_CEL_MS, draw: (pen) => props.clear(pen) },
  ];
}

/** Things that last one cel. Each keeps the pixels that it covers, so that the field is not drawn again to remove it. */
class Props {
  #covered: { readonly box: Box; readonly pixels: ImageData }[] = [];

  add(pen: Pen, box: Box, draw: () => void): Box {
    const [left, top] = [Math.floor(box.left), Math.floor(box.top)];
    const [right, bottom] = [Math.ceil(box.right), Math.ceil(box.bottom)];
    this.#covered.push({
      box: { left, top, right, bottom },
      pixels: pen.getImageData(left, top, right - left, bottom - top),
    });
    draw();
    return box;
  }

  clear(pen: Pen): Box[] {
    const covered = this.#covered.splice(0).reverse();
    for (const { box, pixels } of covered) pen.putImageData(pixels, box.left, box.top);
    return covered.map(({ box }) => box);
  }
}

function drawShell(pen: Pen, x: number, y: number, isInView: boolean): void {
  disc(pen, x, y, isInView ? 10 : 6, INK);
  disc(pen, x, y, isInView ? 8 : 4, ORANGE);
  if (isInView) disc(pen, x - 2, y - 2, 3.5, CREAM);
}

function drawBlast(pen: Pen, { x, y }: Point, radius: number): void {
  ['#ee3b33', ORANGE, '#ffe94a'].forEach((colour, layer) => {
    pen.fillStyle = colour;
    pen.beginPath();
    for (let corner = 0; corner < 20; corner++) {
      const reach = radius * (1 - layer * 0.28) * (corner % 2 === 0 ? 1.3 : 0.85);
      const turn = (corner * Math.PI) / 10 + radius;
      pen.lineTo(x + reach * Math.cos(turn), y + reach * Math.sin(turn));
    }
    pen.fill();
  });
}
