import { oneOf, seededDice } from '../dice.js';
import { COMPUTER, type CommonMove, isPlayer, type Player, type Refusal } from '../game.js';
import { AVATARS, type Avatar, type Entrant } from './board.js';

export const TURN_SECONDS = [10, 30, 60] as const;
export type TurnSeconds = (typeof TURN_SECONDS)[number];

export interface Lobby {
  readonly phase: 'intro' | 'lobby' | 'expired' | 'closed';
  readonly host: Player;
  readonly entrants: readonly Entrant[];
  readonly turnSeconds: TurnSeconds;
  readonly moves: number;
}

export type LobbyMove =
  | { type: 'enter'; by: Player }
  | { type: 'join'; by: Player; avatar: Avatar }
  | { type: 'add-computer'; by: Player }
  | { type: 'turn-length'; by: Player; seconds: TurnSeconds };

export function openLobby(host: Player): Lobby {
  return { phase: 'intro', host, entrants: [], turnSeconds: TURN_SECONDS[0], moves: 0 };
}

/** For a rematch. Other people join again for themselves, so that nobody is rated in a game they never chose. */
export function reopenLobby(host: Player, entrants: readonly Entrant[], turnSeconds: TurnSeconds): Lobby {
  const staying = entrants.filter(({ player }) => player.isComputer || player.id === host.id);
  return {
    phase: 'lobby',
    host,
    entrants: staying.map(({ player, avatar }) => ({ player, avatar })),
    turnSeconds,
    moves: 0,
  };
}

export function freeAvatars({ entrants }: Lobby): Avatar[] {
  return AVATARS.filter((avatar) => entrants.every((entrant) => entrant.avatar !== avatar));
}

export function lobbyPlayers({ host, entrants }: Lobby): Player[] {
  return [host, ...entrants.map(({ player }) => player).filter(({ id }) => id !== host.id)];
}

export function refusalToStart({ host, entrants }: Lobby, by: Player): Refusal | undefined {
  if (by.id !== host.id) return 'host-only';
  if (entrants.every(({ player }) => player.id !== host.id)) return 'no-avatar';
  return entrants.length < 2 ? 'too-few-players' : undefined;
}

export function playLobby(lobby: Lobby, move: LobbyMove | CommonMove, seed: string): Lobby | Refusal {
  const change = (changes: Partial<Lobby>): Lobby => ({ ...lobby, ...changes, moves: lobby.moves + 1 });
  if (move.type === 'timeout') return change({ phase: 'expired' });
  if (move.type === 'abandon') return change({ phase: 'closed' });
  const others = lobby.entrants.filter(({ player }) => player.id !== move.by.id);
  const isHost = move.by.id === lobby.host.id;
  // One seat is always the host's, taken or not.
  const hasGuestSeat = others.filter(({ player }) => player.id !== lobby.host.id).length < AVATARS.length - 1;
  switch (move.type) {
    case 'enter':
      return change({ phase: 'lobby' });
    case 'join':
      if (!isHost && !hasGuestSeat) return 'lobby-full';
      if (others.some(({ avatar }) => avatar === move.avatar)) return 'avatar-taken';
      return change({ entrants: [...others, { player: move.by, avatar: move.avatar }] });
    case 'add-computer':
      if (!isHost) return 'host-only';
      if (!hasGuestSeat) return 'lobby-full';
      return change({
        entrants: [
          ...lobby.entrants,
          { player: COMPUTER, avatar: oneOf(seededDice(seed, 'avatar'), freeAvatars(lobby)) },
        ],
      });
    case 'turn-length':
      return isHost ? change({ turnSeconds: move.seconds }) : 'host-only';
    case 'leave': {
      if (!isPlayer(lobbyPlayers(lobby), move.by)) return 'not-a-player';
      const host = isHost ? others.find(({ player }) => !player.isComputer)?.player : lobby.host;
      return change(host ? { host, entrants: others } : { phase: 'closed' });
    }
  }
}
