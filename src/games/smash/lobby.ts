import * as z from 'zod/mini';
import { oneOf, seededDice } from '../dice.js';
import { lobbyShape, openLobby } from '../lobby.js';
import { COMPUTER, isPerson, isPlayer, type Player, playerShape } from '../players.js';
import type { CommonMove, CommonReason } from '../rules.js';
import type { Stored } from '../shapes.js';
import { AVATARS, type Avatar, type Entrant, entrantShape, type Field } from './field.js';
import { DEFAULT_OPTIONS, type Options, optionsOf, optionsShape } from './options.js';
import { onlyOneIn } from './places.js';

export const smashLobbyShape = z.extend(lobbyShape, {
  ...optionsShape.shape,
  phase: z.enum(['intro', 'lobby', 'expired', 'closed']),
  entrants: z.array(entrantShape),
  /** In a rematch, the other people who played the last game. */
  invited: z.array(playerShape),
  /** In a rematch, who came last, and so fires first in Classic. */
  opener: z.nullable(entrantShape),
});
export type SmashLobby = Stored<typeof smashLobbyShape>;

export type LobbyReason = 'avatar-taken' | 'lobby-full' | 'no-computer';

export type LobbyMove =
  | { type: 'enter'; by: Player }
  | { type: 'join'; by: Player; avatar: Avatar }
  | { type: 'add-computer'; by: Player }
  | { type: 'remove-computer'; by: Player }
  | { type: 'choose'; by: Player; options: Partial<Options> };

export function openSmashLobby(host: Player, now: number): SmashLobby {
  return { ...openLobby(host, now), ...DEFAULT_OPTIONS, phase: 'intro', entrants: [], invited: [], opener: null };
}

/** For a rematch. Other people join again for themselves, so that nobody is rated in a game they never chose. */
export function reopenLobby(host: Player, game: Field & Options, now: number): SmashLobby {
  const { pumpkins } = game;
  const last = onlyOneIn(pumpkins.length, pumpkins);
  const staying = pumpkins.filter(({ player }) => player.isComputer || player.id === host.id);
  return {
    ...openLobby(host, now),
    phase: 'lobby',
    entrants: staying.map(({ player, avatar }) => ({ player, avatar })),
    invited: pumpkins.map(({ player }) => player).filter((player) => isPerson(player) && player.id !== host.id),
    opener: last ? { player: last.player, avatar: last.avatar } : null,
    ...optionsOf(game),
  };
}

/** A person may come back in another costume. Computers are told apart by theirs. */
export function isOpener({ opener }: SmashLobby, { player, avatar }: Entrant): boolean {
  return opener?.player.id === player.id && (!player.isComputer || opener.avatar === avatar);
}

export function freeAvatars(entrants: readonly Entrant[]): Avatar[] {
  return AVATARS.filter((avatar) => entrants.every((entrant) => entrant.avatar !== avatar));
}

export function lobbyPlayers({ host, entrants }: SmashLobby): Player[] {
  return [host, ...entrants.map(({ player }) => player).filter(({ id }) => id !== host.id)];
}

/** One seat is always the host's, taken or not. */
export function hasGuestSeat({ host }: SmashLobby, entrants: readonly Entrant[]): boolean {
  return entrants.filter(({ player }) => player.id !== host.id).length < AVATARS.length - 1;
}

export function playLobby(
  lobby: SmashLobby,
  move: LobbyMove | CommonMove,
  seed: string,
  now: number,
): SmashLobby | LobbyReason | CommonReason {
  const change = (changes: Partial<SmashLobby>): SmashLobby => ({ ...lobby, ...changes, touchedAt: now });
  if (move.type === 'timeout') return change({ phase: 'expired' });
  if (move.type === 'abandon') return change({ phase: 'closed' });
  const others = lobby.entrants.filter(({ player }) => player.id !== move.by.id);
  const isHost = move.by.id === lobby.host.id;
  switch (move.type) {
    case 'enter':
      return change({ phase: 'lobby' });
    case 'join': {
      const entrants = seatPerson(lobby, others, { player: move.by, avatar: move.avatar }, seed);
      return typeof entrants === 'string' ? entrants : change({ entrants });
    }
    case 'add-computer':
      if (!isHost) return 'host-only';
      return hasGuestSeat(lobby, others) ? change({ entrants: withComputer(lobby.entrants, seed) }) : 'lobby-full';
    case 'remove-computer': {
      if (!isHost) return 'host-only';
      const computer = lobby.entrants.findLastIndex(({ player }) => player.isComputer);
      return computer < 0 ? 'no-computer' : change({ entrants: lobby.entrants.toSpliced(computer, 1) });
    }
    case 'choose':
      return isHost ? change(optionsOf({ ...lobby, ...move.options })) : 'host-only';
    case 'leave': {
      if (!isPlayer(lobbyPlayers(lobby), move.by)) return 'not-a-player';
      const host = isHost ? others.find(({ player }) => !player.isComputer)?.player : lobby.host;
      return change(host ? { host, entrants: others } : { phase: 'closed' });
    }
  }
}

/** A computer gives a person its costume, and in a full lobby its seat. */
function seatPerson(
  lobby: SmashLobby,
  others: readonly Entrant[],
  person: Entrant,
  seed: string,
): Entrant[] | LobbyReason {
  const wearer = others.find(({ avatar }) => avatar === person.avatar);
  if (wearer && !wearer.player.isComputer) return 'avatar-taken';
  const hasSeat = person.player.id === lobby.host.id || hasGuestSeat(lobby, others);
  const displaced = wearer ?? (hasSeat ? undefined : others.findLast(({ player }) => player.isComputer));
  if (!hasSeat && !displaced) return 'lobby-full';
  const entrants = [...others.filter((entrant) => entrant !== displaced), person];
  return displaced && hasSeat ? withComputer(entrants, seed) : entrants;
}

function withComputer(entrants: readonly Entrant[], seed: string): Entrant[] {
  return [...entrants, { player: COMPUTER, avatar: oneOf(seededDice(seed, 'avatar'), freeAvatars(entrants)) }];
}
