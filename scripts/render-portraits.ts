import { writeFileSync } from 'node:fs';
import { createCanvas } from '@napi-rs/canvas';
import { FIGHTER_IDS, fighterName } from '../src/games/duel/roster.js';
import { INK, portraits } from '../src/views/pictures/art.js';
import { write } from '../src/views/pictures/lettering.js';

/** Discord cannot show SVG. Run `npm run portraits` after changing one, and commit what this writes. */

const THUMBNAIL = 160;
const CARD = { size: 240, gap: 20, caption: 48 };

const thumbnails = await portraits(THUMBNAIL);
for (const id of FIGHTER_IDS) writeFileSync(`assets/rendered/${id}.jpeg`, thumbnails[id].encodeSync('jpeg', 85));

const { size, gap, caption } = CARD;
const roster = createCanvas(3 * (size + gap) + gap, 2 * (size + caption) + gap);
const pen = roster.getContext('2d');
const cards = await portraits(size);
pen.fillStyle = INK;
pen.fillRect(0, 0, roster.width, roster.height);
FIGHTER_IDS.forEach((id, index) => {
  const [left, top] = [gap + (index % 3) * (size + gap), gap + Math.floor(index / 3) * (size + caption)];
  pen.drawImage(cards[id], left, top);
  write(pen, fighterName(id), left + size / 2, top + size + caption / 2, { size: 30 });
});
writeFileSync('assets/rendered/roster.jpeg', roster.encodeSync('jpeg', 80));
