import { readFileSync } from 'node:fs';
import { type Canvas, createCanvas, GlobalFonts, loadImage, type SKRSContext2D } from '@napi-rs/canvas';
import { FIGHTER_IDS, type FighterId } from '../../games/combat/roster.js';
import { AVATARS, type Avatar } from '../../games/smash/field.js';
import { assetPath } from './assets.js';

export type Pen = SKRSContext2D;
export type Sprite = Avatar | 'pie';

export const INK = '#1b1230';
export const CREAM = '#fbf0c8';
export const ORANGE = '#f7931e';

/** Sprites come in two sizes, since scaling one at each draw is slow and blurs it. */
export const SPRITE_SIZES = { small: 72, large: 150 } as const;

GlobalFonts.registerFromPath(assetPath('font/Nunito_800ExtraBold.ttf'), 'Nunito');

async function rasterise(name: string, width: number, height = width): Promise<Canvas> {
  const svg = readFileSync(assetPath(`${name}.svg`), 'utf8').replace(
    /width="\d+" height="\d+"/,
    `width="${width}" height="${height}"`,
  );
  const canvas = createCanvas(width, height);
  canvas.getContext('2d').drawImage(await loadImage(Buffer.from(svg)), 0, 0);
  return canvas;
}

async function rasteriseAll<Name extends string>(
  folder: string,
  names: readonly Name[],
  size: number,
): Promise<Record<Name, Canvas>> {
  const entries = await Promise.all(names.map(async (name) => [name, await rasterise(`${folder}/${name}`, size)]));
  return Object.fromEntries(entries);
}

const SPRITE_NAMES: readonly Sprite[] = [...AVATARS, 'pie'];

export const NIGHT = await rasterise('smash/night', 800, 450);
export const SPRITES = {
  small: await rasteriseAll('smash', SPRITE_NAMES, SPRITE_SIZES.small),
  large: await rasteriseAll('smash', SPRITE_NAMES, SPRITE_SIZES.large),
};

export function portraits(size: number): Promise<Record<FighterId, Canvas>> {
  return rasteriseAll('portraits', FIGHTER_IDS, size);
}
