import { AVATARS, type Avatar } from '../../../games/smash/field.js';
import { FIELD_SIZE } from '../../../games/smash/ground.js';
import { rasterise, rasteriseAll } from '../art.js';

export type Sprite = Avatar | 'pie';

export const SPRITE_SIZES = { small: 72, large: 150 } as const;
const SPRITE_NAMES: readonly Sprite[] = [...AVATARS, 'pie'];

export const NIGHT = await rasterise('smash/night', FIELD_SIZE.width, FIELD_SIZE.height);
export const SPRITES = {
  small: await rasteriseAll('smash', SPRITE_NAMES, SPRITE_SIZES.small),
  large: await rasteriseAll('smash', SPRITE_NAMES, SPRITE_SIZES.large),
};
