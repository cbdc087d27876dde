import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { FIGHTER_IDS } from '../src/games/combat/roster.js';
import { SIDES, type Side } from '../src/games/sides.js';
import { AVATARS } from '../src/games/smash/field.js';
import { cellName, emojiName, faceName, STEPS_PER_CELL } from '../src/views/icons.js';
import { INK, type Pen, portraits, rasteriseAll, SIDE_COLOURS } from '../src/views/pictures/art.js';
import { slab } from '../src/views/pictures/shapes.js';

/** Discord cannot show SVG. Run `npm run portraits` after changing the art, and commit what this writes. */

const EMOJI = 128;
const FOLDER = 'assets/rendered/emoji';

async function renderRoster(): Promise<void> {
  const [size, gap] = [130, 8];
  const pen = createCanvas(FIGHTER_IDS.length * (size + gap) + gap, size + 2 * gap).getContext('2d');
  const cards = await portraits(size);
  pen.fillStyle = INK;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  for (const [index, id] of FIGHTER_IDS.entries()) pen.drawImage(cards[id], gap + index * (size + gap), gap);
  writeFileSync('assets/rendered/roster.jpeg', pen.canvas.encodeSync('jpeg', 85));
}

function saveEmoji(name: string, draw: (pen: Pen) => void): void {
  const pen = createCanvas(EMOJI, EMOJI).getContext('2d');
  draw(pen);
  writeFileSync(`${FOLDER}/${name}.png`, pen.canvas.encodeSync('png'));
}

/** Round for one side and square for the other, so that they differ in more than colour. */
function drawFace(pen: Pen, portrait: Canvas, side: Side): void {
  const [rim, radius] = [11, side === 0 ? EMOJI / 2 : 18];
  slab(pen, { left: 0, top: 0, right: EMOJI, bottom: EMOJI }, radius, SIDE_COLOURS[side]);
  pen.beginPath();
  pen.roundRect(rim, rim, EMOJI - 2 * rim, EMOJI - 2 * rim, radius - rim);
  pen.clip();
  pen.drawImage(portrait, (EMOJI - portrait.width) / 2, (EMOJI - portrait.width) / 2);
}

function drawCell(pen: Pen, steps: number, side: Side): void {
  const cell = { left: 3, top: 28, right: EMOJI - 3, bottom: EMOJI - 20 };
  slab(pen, cell, 14, '#55506e');
  pen.clip();
  slab(pen, { ...cell, right: cell.left + ((cell.right - cell.left) * steps) / STEPS_PER_CELL }, 0, SIDE_COLOURS[side]);
}

await renderRoster();
rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);
const faces = await portraits(156);
for (const side of SIDES) {
  for (const id of FIGHTER_IDS) saveEmoji(faceName(id, side), (pen) => drawFace(pen, faces[id], side));
  for (let steps = 0; steps <= STEPS_PER_CELL; steps++)
    saveEmoji(cellName(steps, side), (pen) => drawCell(pen, steps, side));
}
const whole = {
  ...(await rasteriseAll('icons', ['charm', 'glare', 'mob', 'hogwarts', 'soul', 'knockout'], EMOJI)),
  ...(await rasteriseAll('smash', [...AVATARS, 'pie'], EMOJI)),
};
for (const [id, picture] of Object.entries(whole)) saveEmoji(emojiName(id), (pen) => pen.drawImage(picture, 0, 0));
