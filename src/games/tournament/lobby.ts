import * as z from 'zod/mini';
import { lobbyShape, openLobby } from '../lobby.js';
import { COMPUTER, isPerson, isPlayer, type Player, playerShape } from '../players.js';
import type { CommonMove, CommonReason } from '../rules.js';
import type { Stored } from '../shapes.js';
import { bracketSize } from './bracket.js';

export const ENTRANTS = { least: 3, most: 64 } as const;
const LEAST_WITH_COMPUTERS = 4;

export const tournamentLobbyShape = z.extend(lobbyShape, {
  phase: z.enum(['lobby', 'expired', 'closed']),
  entrants: z.array(playerShape),
});
export type TournamentLobby = Stored<typeof tournamentLobbyShape>;

export type GatheringMove = { type: 'join'; by: Player } | { type: 'add-computers'; by: Player };

export function openTournament(host: Player, now: number): TournamentLobby {
  return { ...openLobby(host, now), phase: 'lobby', entrants: [host] };
}

export function playGathering(
  lobby: TournamentLobby,
  move: GatheringMove | CommonMove,
  now: number,
): TournamentLobby | 'full' | CommonReason {
  const { entrants, host } = lobby;
  const change = (changes: Partial<TournamentLobby>): TournamentLobby => ({ ...lobby, ...changes, touchedAt: now });
  switch (move.type) {
    case 'timeout':
      return change({ phase: 'expired' });
    case 'abandon':
      return change({ phase: 'closed' });
    case 'join': {
      if (isPlayer(entrants, move.by)) return change({});
      const computer = entrants.findIndex(({ isComputer }) => isComputer);
      if (computer >= 0) return change({ entrants: entrants.with(computer, move.by) });
      return entrants.length < ENTRANTS.most ? change({ entrants: [...entrants, move.by] }) : 'full';
    }
    case 'add-computers': {
      if (move.by.id !== host.id) return 'host-only';
      const size = Math.max(LEAST_WITH_COMPUTERS, bracketSize(entrants.length + 1));
      if (size > ENTRANTS.most) return 'full';
      return change({ entrants: Array.from({ length: size }, (_, index) => entrants[index] ?? COMPUTER) });
    }
    case 'leave': {
      if (!isPlayer(entrants, move.by)) return 'not-a-player';
      const others = entrants.filter(({ id }) => id !== move.by.id);
      const nextHost = move.by.id === host.id ? others.find(isPerson) : host;
      return change(nextHost ? { host: nextHost, entrants: others } : { phase: 'closed' });
    }
  }
}
