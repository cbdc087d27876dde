import { BLAST_RADIUS } from '../../../games/smash/ground.js';
import { CREAM, INK, ORANGE, type Pen } from '../art.js';
import type { Stamp } from '../cel.js';
import { write } from '../lettering.js';
import { disc } from '../shapes.js';
import { drawDots, drawPointer, TRAIL_DOT_RADIUS } from './trails.js';

const ORIGIN = { x: 0, y: 0 };
const SMALL = { x: 18, y: 18 };

export function dotStamp(colour: string): Stamp {
  return {
    key: `dot ${colour}`,
    reach: { x: 6, y: 6 },
    draw: (pen) => drawDots(pen, [ORIGIN], colour, TRAIL_DOT_RADIUS),
  };
}

export function shellStamp(colour: string): Stamp {
  const draw = (pen: Pen): void => {
    disc(pen, 0, 0, 12, INK);
    disc(pen, 0, 0, 9, colour);
  };
  return { key: `shell ${colour}`, reach: SMALL, draw };
}

/** For a shell that is above the picture. */
export function pointerStamp(colour: string): Stamp {
  return { key: `pointer ${colour}`, reach: SMALL, draw: (pen) => drawPointer(pen, ORIGIN, { x: 0, y: -1 }, colour) };
}

export function fireballStamp(radius: number): Stamp {
  const reach = { x: BLAST_RADIUS, y: BLAST_RADIUS };
  return { key: `fireball ${radius}`, reach, draw: (pen) => drawFireball(pen, radius) };
}

export function damageStamp(damage: number): Stamp {
  const draw = (pen: Pen): void => write(pen, `−${damage}`, 0, 0, { size: 44, colour: '#ff5d73', isOutlined: true });
  return { key: `damage ${damage}`, reach: { x: 62, y: 30 }, draw };
}

/** Its edge is round, since that edge is what hurts. */
function drawFireball(pen: Pen, radius: number): void {
  disc(pen, 0, 0, radius, '#ee3b33');
  [ORANGE, '#ffe94a', CREAM].forEach((colour, layer) => {
    pen.fillStyle = colour;
    pen.beginPath();
    for (let corner = 0; corner < 16; corner++) {
      const reach = radius * (1 - layer * 0.3) * (corner % 2 === 0 ? 0.97 : 0.65);
      const turn = (corner * Math.PI) / 8 + radius;
      pen.lineTo(reach * Math.cos(turn), reach * Math.sin(turn));
    }
    pen.fill();
  });
}
