import * as z from 'zod/mini';
import { isPlayer, type Player, playerShape } from './players.js';
import { type Clock, IDLE_LIMIT_MS } from './rules.js';
import type { Stored } from './shapes.js';

/** So that nobody can keep a channel's one lobby from starting, or keep it for ever. */
const HOST_ONLY_MS = 2 * 60_000;
const LOBBY_LIFE_MS = 10 * 60_000;

/** What every game that gathers players has while it does. */
export const lobbyShape = z.object({ host: playerShape, openedAt: z.number(), touchedAt: z.number() });
export type Lobby = Stored<typeof lobbyShape>;

export function openLobby(host: Player, now: number): Lobby {
  return { host, openedAt: now, touchedAt: now };
}

export function lobbyClock({ openedAt, touchedAt }: Lobby): Clock {
  return { id: `lobby ${touchedAt}`, ms: Math.max(0, Math.min(IDLE_LIMIT_MS, openedAt + LOBBY_LIFE_MS - touchedAt)) };
}

export function refusalToStart(
  { host, openedAt }: Lobby,
  entrants: readonly Player[],
  by: Player,
  now: number,
): 'not-joined' | 'too-soon' | undefined {
  if (!isPlayer(entrants, by)) return 'not-joined';
  return by.id === host.id || now - openedAt >= HOST_ONLY_MS ? undefined : 'too-soon';
}
