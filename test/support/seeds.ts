import { replay } from '../../src/games/combat/fight.js';
import type { FighterId } from '../../src/games/combat/roster.js';

/** Two Harry Potters fight for 60 rounds with it. Found by search, as about one seed in a hundred million is. */
export const SIXTY_ROUNDS = 'longd5b05c';

export function seedWhere(
  fighters: [FighterId, FighterId],
  isWanted: (fight: ReturnType<typeof replay>) => boolean,
): string {
  for (let index = 0; ; index++) if (isWanted(replay({ fighters, seed: `s${index}` }))) return `s${index}`;
}
