import { isPerson, type Player } from '../games/players.js';

/** Shows as "in 8 seconds". It may not tick on a phone, so the length of a clock is also given in words. */
export function countdown(epochMs: number): string {
  return `<t:${Math.round(epochMs / 1000)}:R>`;
}

/** For a message's content, with the ids that its page must allow. */
export function mentioning(players: readonly Player[]): { names: string; mentions: string[] } {
  const mentions = players.filter(isPerson).map(({ id }) => id);
  return { names: mentions.map((id) => `<@${id}>`).join(' '), mentions };
}
