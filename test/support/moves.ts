import type { FighterId } from '../../src/games/combat/roster.js';
import type { Player } from '../../src/games/players.js';

export const cy = { id: '3', name: 'Cy' };
export const MINUTE = 60_000;

/** The pick that answers an invitation. */
export const pick = (by: Player, fighter: FighterId) => ({ type: 'pick', by, fighter }) as const;
