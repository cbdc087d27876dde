import * as z from 'zod/mini';
import type { Stored } from '../shapes.js';

export const PACES = ['slow', 'normal', 'instant'] as const;
export type Pace = (typeof PACES)[number];

export const ROUND_STYLES = ['all', 'latest'] as const;

export const fightStyleShape = z.object({ pace: z.enum(PACES), rounds: z.enum(ROUND_STYLES) });

/** How a server likes its fights shown. A game keeps the style that it began with. */
export type FightStyle = Stored<typeof fightStyleShape>;

export const DEFAULT_STYLE: FightStyle = { pace: 'normal', rounds: 'all' };
