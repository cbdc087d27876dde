import { itemAt } from '../../../games/lists.js';
import { remembered } from '../../../games/remembered.js';
import { AVATARS } from '../../../games/smash/field.js';
import { FIELD_SIZE } from '../../../games/smash/ground.js';
import { traceShot } from '../../../games/smash/shots.js';
import type { Pen } from '../art.js';
import { drawCel } from '../cel.js';
import { type Drawing, Sheet } from '../sheet.js';
import { drawScene } from './field.js';
import { drawIntro, introCels } from './intro.js';
import { drawEnding, drawLobby } from './posters.js';
import { shotCels } from './shot.js';
import { SPRITE_NAMES, SPRITE_SIZES, SPRITES } from './sprites.js';
import type { Figure, Scene, SmashSubject } from './subject.js';

const sheet = new Sheet(FIELD_SIZE.width, FIELD_SIZE.height, drawEveryColour);
const intros = new Map<string, Drawing>();

export function drawSmash(subject: SmashSubject): Drawing {
  switch (subject.kind) {
    case 'intro':
      return remembered(intros, JSON.stringify(subject), () =>
        subject.isMoving ? sheet.gif(introCels(subject.title)) : sheet.still((pen) => drawIntro(pen, subject.title)),
      );
    case 'lobby':
      return sheet.still((pen) => drawLobby(pen, subject));
    case 'field':
      return sheet.still((pen) => drawScene(pen, subject.scene));
    case 'shot':
      return sheet.gif(shotCels(subject));
    case 'ending':
      return sheet.still((pen) => drawEnding(pen, subject));
  }
}

/** Six pumpkins, one of them nearly pie, in the middle of a volley. */
function drawEveryColour(pen: Pen): void {
  const ground = Array.from({ length: FIELD_SIZE.width }, (_, x) => Math.round(130 + 40 * Math.sin(x / 70)));
  const figures = AVATARS.map(
    (costume, seat): Figure => ({
      x: 60 + 136 * seat,
      costume,
      isPie: false,
      angle: 90,
      plate: { name: { text: '0123' }, health: 100 - 15 * seat },
      isCrowned: seat === 0,
      mark: seat === 1 ? 'turn' : 'locked',
    }),
  );
  const terrain = { ground, wind: 0, pumpkins: figures.map(({ x }) => ({ x, out: false })) };
  const volley = figures.map((_, seat) => traceShot(terrain, seat, seat < 3 ? 81 : 99));
  const trails = volley.map(({ seat, landing }) => ({ seat, flight: landing.flight }));
  const scene: Scene = { ground, figures, trails, wind: { arrows: 3, words: '0123' } };
  drawCel(pen, itemAt(shotCels({ kind: 'shot', before: scene, volley, after: scene }), -5));
  SPRITE_NAMES.forEach((sprite, index) => {
    pen.drawImage(SPRITES.small[sprite], index * SPRITE_SIZES.small, 290);
  });
}
