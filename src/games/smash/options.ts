import * as z from 'zod/mini';
import type { Stored } from '../shapes.js';

export const MODES = ['classic', 'storm'] as const;
export type Mode = (typeof MODES)[number];

/** How well the computer aims. */
export const LEVELS = ['easy', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

const DEFAULT_SECONDS = { classic: 10, storm: 20 } as const;
const LONGER_SECONDS = [30, 60] as const;

export const secondsShape = z.literal([...Object.values(DEFAULT_SECONDS), ...LONGER_SECONDS]);

/** What the host chooses. A game keeps it, and hands it on to a rematch. */
export const optionsShape = z.object({ mode: z.enum(MODES), level: z.enum(LEVELS), turnSeconds: secondsShape });
export type Options = Stored<typeof optionsShape>;

export const DEFAULT_OPTIONS: Options = { mode: 'classic', level: 'easy', turnSeconds: DEFAULT_SECONDS.classic };

export function turnLengths(mode: Mode): Options['turnSeconds'][] {
  return [DEFAULT_SECONDS[mode], ...LONGER_SECONDS];
}

/** A length that the mode does not offer gives way to its default. */
export function optionsOf({ mode, level, turnSeconds }: Options): Options {
  return { mode, level, turnSeconds: turnLengths(mode).includes(turnSeconds) ? turnSeconds : DEFAULT_SECONDS[mode] };
}
