import { AVATARS } from '../../../games/smash/field.js';
import { FIELD_SIZE } from '../../../games/smash/ground.js';
import { type Pen, rasterise, rasteriseAll } from '../art.js';
import type { Costume } from './subject.js';

export type Sprite = Costume | 'pie';

/** At `small`, a pumpkin's body is as large as shells take it to be. */
export const SPRITE_SIZES = { tag: 48, small: 66, large: 150 } as const;
export const SPRITE_NAMES: readonly Sprite[] = [...AVATARS, 'plain', 'pie'];

export const NIGHT = await rasterise('smash/night', FIELD_SIZE.width, FIELD_SIZE.height);
export const SPRITES = {
  tag: await rasteriseAll('smash', SPRITE_NAMES, SPRITE_SIZES.tag),
  small: await rasteriseAll('smash', SPRITE_NAMES, SPRITE_SIZES.small),
  large: await rasteriseAll('smash', SPRITE_NAMES, SPRITE_SIZES.large),
};

/** Of a pumpkin's gun, shells, trail and name. */
export const COSTUME_COLOURS: Record<Costume, string> = {
  batman: '#6cb4ff',
  joker: '#dc9bff',
  'mr-angry': '#ff7d73',
  'mike-wazowski': '#a5ec55',
  captain: '#ffd23f',
  casper: '#ffffff',
  plain: '#f7931e',
};

/** Centred on the point. */
export function drawLarge(pen: Pen, sprite: Sprite, x: number, y: number): void {
  pen.drawImage(SPRITES.large[sprite], x - SPRITE_SIZES.large / 2, Math.round(y - SPRITE_SIZES.large / 2));
}
