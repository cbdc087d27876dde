import * as z from 'zod/mini';
import type { Stored } from './shapes.js';

export const playerShape = z.object({ id: z.string(), name: z.string(), isComputer: z.optional(z.literal(true)) });

/** A state holds a person's id and name only inside a `Player`, which is how they can be forgotten. */
export type Player = Stored<typeof playerShape>;

export const COMPUTER: Player = { id: 'computer', name: '', isComputer: true };

/** Takes the place of someone who asked to be forgotten, in a game that goes on without them. */
export const FORGOTTEN: Player = { id: 'forgotten', name: '' };

export function isPerson({ id, isComputer }: Player): boolean {
  return !isComputer && id !== FORGOTTEN.id;
}

export function isPlayer(players: readonly Player[], person: Player): boolean {
  return players.some(({ id }) => id === person.id);
}

/** Games with the computer are kept apart, and move no score. */
export function isRanked(players: readonly Player[]): boolean {
  return players.every(({ isComputer }) => !isComputer);
}
