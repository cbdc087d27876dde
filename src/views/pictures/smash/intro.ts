import type { Pair } from '../../../games/sides.js';
import { AVATARS } from '../../../games/smash/field.js';
import { ORANGE, type Pen } from '../art.js';
import { type Cel, drawCel, type PlacedStamp } from '../cel.js';
import { type Lettering, write } from '../lettering.js';
import { drawLawn } from './landscape.js';
import { drawLarge, SPRITE_SIZES } from './sprites.js';

const CELS = 26;
const CEL_MS = 80;
/** The shortest delay that browsers honour. */
const POSTER_MS = 20;
const PUMPKIN_REACH = SPRITE_SIZES.large / 2 + 1;

/** It opens on the finished poster, which is all that someone with autoplay off sees. */
export function introCels(title: Pair<string>): Cel[] {
  const poster = { backdrop: (pen: Pen) => drawIntro(pen, title), stamps: [] };
  const falling = Array.from({ length: CELS - 1 }, (_, cel) => celAt((cel + 1) / CELS, title));
  return [{ ...poster, delayMs: POSTER_MS }, ...falling, { ...poster, delayMs: CEL_MS }];
}

export function drawIntro(pen: Pen, title: Pair<string>): void {
  drawCel(pen, celAt(1, title));
}

/** `progress` runs from 0 to 1: the pumpkins drop in one by one, then the title. */
function celAt(progress: number, title: Pair<string>): Cel {
  const pumpkins = AVATARS.map(
    (avatar, seat): PlacedStamp => ({
      x: 78 + seat * 129,
      y: 332 - 440 * heightInFall((progress - seat * 0.09) / 0.35),
      stamp: {
        key: `large ${avatar}`,
        reach: { x: PUMPKIN_REACH, y: PUMPKIN_REACH },
        draw: (pen) => drawLarge(pen, avatar, 0, 0),
      },
    }),
  );
  const words = [
    wordAt(title[0], 82 - 200 * heightInFall((progress - 0.55) / 0.3), { size: 78, colour: ORANGE }),
    wordAt(title[1], 166 - 280 * heightInFall((progress - 0.7) / 0.3), { size: 100 }),
  ];
  return { delayMs: CEL_MS, backdrop: drawLawn, stamps: [...pumpkins, ...words] };
}

function wordAt(word: string, y: number, lettering: Lettering): PlacedStamp {
  const draw = (pen: Pen): void => write(pen, word, 0, 0, { ...lettering, isOutlined: true });
  return { x: 210, y, stamp: { key: `title ${lettering.size} ${word}`, reach: { x: 240, y: 70 }, draw } };
}

/** 1 before a fall and 0 after it, with one small bounce. */
function heightInFall(progress: number): number {
  if (progress <= 0) return 1;
  if (progress < 0.65) return 1 - (progress / 0.65) ** 2;
  return progress < 1 ? 0.07 * Math.sin((Math.PI * (progress - 0.65)) / 0.35) : 0;
}
