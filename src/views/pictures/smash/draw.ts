import { seededDice } from '../../../games/dice.js';
import { itemAt } from '../../../games/lists.js';
import { COMPUTER } from '../../../games/players.js';
import { remembered } from '../../../games/remembered.js';
import { AVATARS, makeField, traceShot } from '../../../games/smash/field.js';
import { FIELD_SIZE } from '../../../games/smash/ground.js';
import type { Pen } from '../art.js';
import { type Drawing, Sheet } from '../sheet.js';
import type { SmashSubject } from '../subject.js';
import { drawAim, drawField } from './field.js';
import { drawEnding, drawIntro, drawLobby, introCels } from './posters.js';
import { shotCels } from './shot.js';
import { SPRITES } from './sprites.js';

const sheet = new Sheet(FIELD_SIZE.width, FIELD_SIZE.height, drawEveryColour);
const intros = new Map<string, Drawing>();

export function drawSmash(subject: SmashSubject): Drawing {
  switch (subject.kind) {
    case 'intro':
      return remembered(intros, JSON.stringify(subject), () =>
        subject.isMoving ? sheet.gif(introCels(subject.title)) : sheet.still((pen) => drawIntro(pen, subject.title, 1)),
      );
    case 'lobby':
      return sheet.still((pen) => drawLobby(pen, subject));
    case 'field':
      return sheet.still((pen) => drawTurn(pen, subject));
    case 'shot':
      return sheet.gif(shotCels(subject.before, subject.names, subject.shot));
    case 'ending':
      return sheet.still((pen) => drawEnding(pen, subject));
  }
}

export function drawTurn(pen: Pen, { field, names, aiming }: Extract<SmashSubject, { kind: 'field' }>): void {
  drawField(pen, field, names, aiming);
  if (aiming !== null) drawAim(pen, field.ground, itemAt(field.pumpkins, aiming));
}

/** Six pumpkins, one of them nearly pie, in the middle of a blast. */
function drawEveryColour(pen: Pen): void {
  const { ground, pumpkins } = makeField(
    AVATARS.map((avatar) => ({ avatar, player: COMPUTER })),
    seededDice('palette', 'board'),
  );
  const field = { ground, pumpkins: pumpkins.map((pumpkin, seat) => ({ ...pumpkin, health: 100 - 15 * seat })) };
  for (const cel of shotCels(field, [], traceShot(field, 2, 90)).slice(0, -4)) cel.draw(pen);
  [...AVATARS, 'pie' as const].forEach((sprite, index) => {
    pen.drawImage(SPRITES.small[sprite], index * 72, 0);
  });
}
