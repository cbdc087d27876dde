import { createCanvas } from '@napi-rs/canvas';
import { seededDice } from '../../games/dice.js';
import { COMPUTER } from '../../games/game.js';
import { itemAt } from '../../games/lists.js';
import { remembered } from '../../games/remembered.js';
import { AVATARS, makeBoard, traceShot } from '../../games/smash/board.js';
import { FIELD } from '../../games/smash/ground.js';
import { type Pen, SPRITES } from './art.js';
import { drawAim, drawBoard } from './field.js';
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

const pen = createCanvas(FIELD.width, FIELD.height).getContext('2d');
const unchanging = new Map<string, Promise<Drawing>>();
const palette = new Palette(sampleOfEveryColour());

export async function draw(subject: DrawnSubject): Promise<Drawing> {
  switch (subject.kind) {
    case 'odds':
      return remembered(unchanging, 'odds', async () => ({
        format: 'jpeg',
        bytes: (await drawHeatMap(subject.chances)).encodeSync('jpeg', 90),
      }));
    case 'intro':
      return remembered(unchanging, `intro ${subject.isMoving}`, async () =>
        subject.isMoving ? gif(introCels()) : still(() => drawIntro(pen, 1)),
      );
    case 'lobby':
      return still(() => drawLobby(pen, subject.entrants));
    case 'board':
      return still(() => drawTurn(pen, subject));
    case 'shot':
      return gif(shotCels(subject.before, subject.shot));
    case 'ending':
      return still(() => drawEnding(pen, subject.board, subject.winners));
  }
}

export function drawTurn(pen: Pen, { board, aiming }: Extract<DrawnSubject, { kind: 'board' }>): void {
  drawBoard(pen, board, aiming);
  if (aiming !== null) drawAim(pen, board.ground, itemAt(board.pumpkins, aiming));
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
  pen.clearRect(0, 0, FIELD.width, FIELD.height);
}

/** Six pumpkins, one of them nearly pie, in the middle of a blast. */
function sampleOfEveryColour(): Uint8ClampedArray {
  const { ground, pumpkins } = makeBoard(
    AVATARS.map((avatar) => ({ avatar, player: COMPUTER })),
    seededDice('palette', 'board'),
  );
  const board = { ground, pumpkins: pumpkins.map((pumpkin, seat) => ({ ...pumpkin, health: 100 - 15 * seat })) };
  for (const cel of shotCels(board, traceShot(board, 2, 90)).slice(0, -4)) cel.draw(pen);
  [...AVATARS, 'pie' as const].forEach((sprite, index) => {
    pen.drawImage(SPRITES.small[sprite], index * 72, 0);
  });
  return pen.getImageData(0, 0, FIELD.width, FIELD.height).data;
}
