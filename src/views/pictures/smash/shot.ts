import { isDeepStrictEqual } from 'node:util';
import { itemAt } from '../../../games/lists.js';
import { centreAt, pathOf } from '../../../games/smash/ballistics.js';
import { BLAST_RADIUS, type Point } from '../../../games/smash/ground.js';
import { damageTo, type Shot } from '../../../games/smash/shots.js';
import { SHOT_MS } from '../../../games/smash/smash.js';
import { CREAM, INK, ORANGE, type Pen } from '../art.js';
import type { Cel } from '../gif.js';
import { write } from '../lettering.js';
import { type Box, boxAround, disc } from '../shapes.js';
import { drawScene, FIGURE_REACH } from './field.js';
import { onPicture, WHOLE_PICTURE } from './landscape.js';
import { plateBoxes } from './plates.js';
import { Props } from './props.js';
import { COSTUME_COLOURS } from './sprites.js';
import type { Costume, VolleySubject } from './subject.js';
import { DOT_REACH, drawPointer, drawTrail, TAG_REACH, tagOf } from './trails.js';

const FLIGHT_CELS = 18;
/** The fireball in each cel, as a share of the blast that is counted. */
const FIREBALL = [0.5, 0.85, 1, 1, 0.7, 0.35];
/** Craters and pies appear behind the fireballs at their largest. */
const CRATER_CEL = 2;
const BLAST_CEL_MS = 80;
const OPENING_MS = 200;
const DAMAGE_MS = 440;
const FLIGHT_CEL_MS = (SHOT_MS - OPENING_MS - DAMAGE_MS - FIREBALL.length * BLAST_CEL_MS) / FLIGHT_CELS;
const SHELL_REACH = 17;

/** Flight, blast, crater, damage, and last the true field. All the shells land at once, as they do in the rules. */
export function shotCels(subject: VolleySubject): Cel[] {
  const { before, volley, after } = subject;
  const props = new Props();
  const opening = (pen: Pen): Box[] => {
    drawScene(pen, before);
    return [WHOLE_PICTURE];
  };
  const flying = (pen: Pen, cel: number): Box[] => {
    const cleared = props.clear(pen);
    const tickOf = ({ landing }: Shot, cels: number): number => (landing.flight.ticks * cels) / FLIGHT_CELS;
    const costumeOf = ({ seat }: Shot): Costume => itemAt(before.figures, seat).costume;
    // Every trail comes before any shell, so that removing a shell takes no dot with it.
    const dots = volley.flatMap((shot) =>
      drawTrail(pen, shot.landing.flight, costumeOf(shot), tickOf(shot, cel), tickOf(shot, cel + 1)),
    );
    const shells = volley.map((shot) =>
      addShell(pen, props, onPicture(pathOf(shot.landing.flight)(tickOf(shot, cel + 1))), costumeOf(shot)),
    );
    return [...cleared, ...dots.map(({ x, y }) => boxAround(x, y, DOT_REACH)), ...shells];
  };
  const blasting = (pen: Pen, cel: number): Box[] => {
    const cleared = props.clear(pen);
    if (cel === CRATER_CEL) drawScene(pen, after);
    return [
      ...cleared,
      ...(cel === CRATER_CEL ? changesOf(subject) : []),
      ...addFireballs(pen, props, volley, BLAST_RADIUS * (FIREBALL[cel] ?? 0)),
      ...(cel < CRATER_CEL ? [] : addDamage(pen, props, subject, cel)),
    ];
  };
  return [
    { delayMs: OPENING_MS, draw: opening },
    ...Array.from(
      { length: FLIGHT_CELS },
      (_, cel): Cel => ({ delayMs: FLIGHT_CEL_MS, draw: (pen) => flying(pen, cel) }),
    ),
    ...[...FIREBALL.map(() => BLAST_CEL_MS), DAMAGE_MS].map(
      (delayMs, cel): Cel => ({ delayMs, draw: (pen) => blasting(pen, cel) }),
    ),
    { delayMs: BLAST_CEL_MS, draw: (pen) => props.clear(pen) },
  ];
}

/** Where the field after the volley differs from the one before. */
function changesOf({ before, volley, after }: VolleySubject): Box[] {
  const column = (x: number, reach: number): Box => ({ ...WHOLE_PICTURE, left: x - reach, right: x + reach });
  const plates = plateBoxes(after.figures);
  return [
    ...volley.flatMap(({ landing }) => [
      column(landing.at.x, BLAST_RADIUS + 2 * DOT_REACH),
      column(tagOf(landing.flight).x, TAG_REACH),
    ]),
    ...after.figures.flatMap((figure, seat) => {
      const isSame =
        isDeepStrictEqual(figure, before.figures[seat]) && before.ground[figure.x] === after.ground[figure.x];
      return isSame ? [] : [column(figure.x, FIGURE_REACH), itemAt(plates, seat)];
    }),
  ];
}

/** Above the picture, a shell is followed along its top edge. */
function addShell(pen: Pen, props: Props, { x, y: trueY }: Point, costume: Costume): Box {
  const y = trueY < 0 ? 12 : trueY;
  return props.add(pen, boxAround(x, y, SHELL_REACH), () => {
    if (trueY < 0) return drawPointer(pen, { x, y }, { x: 0, y: -1 }, COSTUME_COLOURS[costume]);
    disc(pen, x, y, 12, INK);
    disc(pen, x, y, 9, COSTUME_COLOURS[costume]);
  });
}

function addFireballs(pen: Pen, props: Props, volley: readonly Shot[], radius: number): Box[] {
  return volley.flatMap(({ landing }) => {
    const { x, y } = onPicture(landing.at);
    if (radius === 0 || landing.struck === 'nothing') return [];
    return props.add(pen, boxAround(x, y, radius + 2), () => drawFireball(pen, x, y, radius));
  });
}

/** Its edge is round, since that edge is what hurts. */
function drawFireball(pen: Pen, x: number, y: number, radius: number): void {
  disc(pen, x, y, radius, '#ee3b33');
  [ORANGE, '#ffe94a', CREAM].forEach((colour, layer) => {
    pen.fillStyle = colour;
    pen.beginPath();
    for (let corner = 0; corner < 16; corner++) {
      const reach = radius * (1 - layer * 0.3) * (corner % 2 === 0 ? 0.97 : 0.65);
      const turn = (corner * Math.PI) / 8 + radius;
      pen.lineTo(x + reach * Math.cos(turn), y + reach * Math.sin(turn));
    }
    pen.fill();
  });
}

function addDamage(pen: Pen, props: Props, { before, volley }: VolleySubject, cel: number): Box[] {
  return before.figures.flatMap(({ x }, seat) => {
    const damage = damageTo(seat, volley);
    if (damage === 0) return [];
    const y = onPicture(centreAt(before.ground, x)).y - 54 - 6 * cel;
    return props.add(pen, { left: x - 62, top: y - 30, right: x + 62, bottom: y + 30 }, () =>
      write(pen, `−${damage}`, x, y, { size: 44, colour: '#ff5d73', isOutlined: true }),
    );
  });
}
