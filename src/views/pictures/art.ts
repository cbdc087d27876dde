import { readFileSync } from 'node:fs';
import { type Canvas, createCanvas, GlobalFonts, loadImage, type SKRSContext2D } from '@napi-rs/canvas';
import { FIGHTER_IDS, type FighterId } from '../../games/combat/roster.js';
import type { Pair } from '../../games/sides.js';
import { assetPath } from './assets.js';

export type Pen = SKRSContext2D;

export const INK = '#1b1230';
export const CREAM = '#fbf0c8';
export const ORANGE = '#f7931e';
export const GOLD = '#ffd23f';
export const PANEL = '#2e2452';
export const MUTED = '#a79fc6';
export const SIDE_COLOURS: Pair<string> = [ORANGE, '#4aa3ff'];

GlobalFonts.registerFromPath(assetPath('font/Nunito_800ExtraBold.ttf'), 'Nunito');

/** At the size at which it will be drawn, since scaling at each draw is slow and blurs. */
export async function rasterise(name: string, width: number, height = width): Promise<Canvas> {
  const svg = readFileSync(assetPath(`${name}.svg`), 'utf8').replace(
    /width="\d+" height="\d+"/,
    `width="${width}" height="${height}"`,
  );
  const canvas = createCanvas(width, height);
  canvas.getContext('2d').drawImage(await loadImage(Buffer.from(svg)), 0, 0);
  return canvas;
}

export async function rasteriseAll<Name extends string>(
  folder: string,
  names: readonly Name[],
  size: number,
): Promise<Record<Name, Canvas>> {
  const entries = await Promise.all(names.map(async (name) => [name, await rasterise(`${folder}/${name}`, size)]));
  return Object.fromEntries(entries);
}

export function portraits(size: number): Promise<Record<FighterId, Canvas>> {
  return rasteriseAll('portraits', FIGHTER_IDS, size);
}
