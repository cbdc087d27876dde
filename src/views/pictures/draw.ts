import { createCanvas } from '@napi-rs/canvas';
import { seededDice } from '../../games/dice.js';
import { itemAt } from '../../games/lists.js';
import { COMPUTER } from '../../games/players.js';
import { remembered } from '../../games/remembered.js';
import { AVATARS, makeField, traceShot } from '../../games/smash/field.js';
import { FIELD_SIZE } from '../../games/smash/ground.js';
import { type Pen, SPRITES } from './art.js';
import { drawAim, drawField } from './field.js';
import { type Cel, makeGif } from './gif.js';
import { drawHeatMap } from './heat-map.js';
import { Palette } from './palette.js';
import { makePng } from './png.js';
import { drawEnding, drawIntro, drawLobby, introCels } from './posters.js';
import { shotCels } from './shot.js';
import type { DrawnSubject } from './subject.js';

export interface Drawing {
  readonly format: 'jpeg' | 'png' | 'gif';
  readonly bytes: Uint8Array;
}

const pen = createCanvas(FIELD_SIZE.width, FIELD_SIZE.height).getContext('2d');
const unchanging = new Map<string, Promise<Drawing>>();
const palette = new Palette(sampleOfEveryColour());

export async function draw(subject: DrawnSubject): Promise<Drawing> {
  switch (subject.kind) {
    case 'odds':
      return remembered(unchanging, JSON.stringify(subject), async () => ({
        format: 'jpeg',
        bytes: (await drawHeatMap(subject)).encodeSync('jpeg', 90),
      }));
    case 'intro':
      return remembered(unchanging, JSON.stringify(subject), async () =>
        subject.isMoving ? gif(introCels(subject.title)) : still(() => drawIntro(pen, subject.title, 1)),
      );
    case 'lobby':
      return still(() => drawLobby(pen, subject));
    case 'field':
      return still(() => drawTurn(pen, subject));
    case 'shot':
      return gif(shotCels(subject.before, subject.names, subject.shot));
    case 'ending':
      return still(() => drawEnding(pen, subject));
  }
}

export function drawTurn(pen: Pen, { field, names, aiming }: Extract<DrawnSubject, { kind: 'field' }>): void {
  drawField(pen, field, names, aiming);
  if (aiming !== null) drawAim(pen, field.ground, itemAt(field.pumpkins, aiming));
}

function still(paint: () => void): Drawing {
  wipe();
  paint();
  return { format: 'png', bytes: makePng(pen, palette) };
}

function gif(cels: readonly Cel[]): Drawing {
  wipe();
  return { format: 'gif', bytes: makeGif(pen, palette, cels) };
}

/** The canvas keeps a record of all that is drawn on it until it is cleared. */
function wipe(): void {
  pen.clearRect(0, 0, FIELD_SIZE.width, FIELD_SIZE.height);
}

/** Six pumpkins, one of them nearly pie, in the middle of a blast. */
function sampleOfEveryColour(): Uint8ClampedArray {
  const { ground, pumpkins } = makeField(
    AVATARS.map((avatar) => ({ avatar, player: COMPUTER })),
    seededDice('palette', 'board'),
  );
  const field = { ground, pumpkins: pumpkins.map((pumpkin, seat) => ({ ...pumpkin, health: 100 - 15 * seat })) };
  for (const cel of shotCels(field, [], traceShot(field, 2, 90)).slice(0, -4)) cel.draw(pen);
  [...AVATARS, 'pie' as const].forEach((sprite, index) => {
    pen.drawImage(SPRITES.small[sprite], index * 72, 0);
  });
  return pen.getImageData(0, 0, FIELD_SIZE.width, FIELD_SIZE.height).data;
}
