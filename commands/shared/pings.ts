import type { Player } from '../../src/games/players.js';
import type { Services } from '../command.js';

/** For one sender and one person invited. */
export const PING_LIMIT = { uses: 1, windowMs: 10 * 60_000 } as const;

export function mayPing({ pings }: Services, host: Player, guest: Player): boolean {
  return pings.take(`${host.id} ${guest.id}`);
}

/** Someone who has accepted an invitation is not being pestered. */
export function resetPings({ pings }: Services, host: Player, guest: Player): void {
  pings.reset(`${host.id} ${guest.id}`);
  pings.reset(`${guest.id} ${host.id}`);
}
