import { writeFileSync } from 'node:fs';
import { createCanvas } from '@napi-rs/canvas';
import { FIGHTER_IDS } from '../src/games/combat/roster.js';
import { INK, portraits } from '../src/views/pictures/art.js';

/** Discord cannot show SVG. Run `npm run portraits` after changing one, and commit what this writes. */

const THUMBNAIL = 160;
const CARD = { size: 240, gap: 20 };

const thumbnails = await portraits(THUMBNAIL);
for (const id of FIGHTER_IDS) writeFileSync(`assets/rendered/${id}.jpeg`, thumbnails[id].encodeSync('jpeg', 85));

const { size, gap } = CARD;
const roster = createCanvas(3 * (size + gap) + gap, 2 * (size + gap) + gap);
const pen = roster.getContext('2d');
const cards = await portraits(size);
pen.fillStyle = INK;
pen.fillRect(0, 0, roster.width, roster.height);
FIGHTER_IDS.forEach((id, index) => {
  const [left, top] = [gap + (index % 3) * (size + gap), gap + Math.floor(index / 3) * (size + gap)];
  pen.drawImage(cards[id], left, top);
});
writeFileSync('assets/rendered/roster.jpeg', roster.encodeSync('jpeg', 80));
