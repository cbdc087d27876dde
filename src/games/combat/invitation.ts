import * as z from 'zod/mini';
import { COMPUTER, type Player, playerShape } from '../players.js';
import { type Clock, type CommonMove, type CommonReason, type Hold, IDLE_LIMIT_MS } from '../rules.js';
import { pairShape, type Stored } from '../shapes.js';
import { type Pair, SIDES, type Side, withSide } from '../sides.js';
import { FIGHTER_IDS, type FighterId } from './roster.js';

const WAIT_LIMIT_MS = 10 * 60_000;
const LOOK_FOR_ROOM_MS = 3000;

/** Challenges and series share the room in a channel. */
export const TWO_PLAYER_HOLD: Hold = { name: 'two players', limit: 5 };

export const picksShape = pairShape(z.nullable(z.enum(FIGHTER_IDS)));
export type Picks = Stored<typeof picksShape>;

export const invitationShape = z.object({
  /** `waiting` means that both have picked, and the channel has no room for their game yet. */
  phase: z.enum(['inviting', 'waiting', 'withdrawn']),
  host: playerShape,
  /** Null while anyone may take it. */
  guest: z.nullable(playerShape),
  /** Sent to nobody in particular, so a guest who backs out frees the seat. */
  isOpen: z.boolean(),
  picks: picksShape,
  moves: z.int(),
  waitingSince: z.optional(z.number()),
  why: z.optional(z.enum(['expired', 'declined', 'cancelled', 'stopped', 'no-room'])),
});

/** How a challenge and a series both begin. The host is side 0, and picking is accepting. */
export type Invitation = Stored<typeof invitationShape>;

/** The computer's pick is still null here: it is made afterwards, by a function that is not given the other. */
export interface Accepted {
  readonly players: Pair<Player>;
  readonly picks: Picks;
  /** If so, its players may have stopped looking. */
  readonly hasWaited: boolean;
}

export type InvitationMove =
  | { type: 'pick'; by: Player; fighter: FighterId }
  | { type: 'decline'; by: Player }
  | { type: 'cancel'; by: Player }
  | { type: 'computer'; by: Player };

export type InvitationReason = 'guest-only' | 'seat-taken';

export function invite(host: Player, guest: Player | null): Invitation {
  return { phase: 'inviting', host, guest, isOpen: guest === null, picks: [null, null], moves: 0 };
}

export function isInvitation(state: object): state is Invitation {
  return 'host' in state;
}

export function answerInvitation<State extends Invitation>(
  invitation: State,
  move: InvitationMove | CommonMove,
  now: number,
): State | Accepted | InvitationReason | CommonReason {
  const { host, guest, picks, waitingSince = now } = invitation;
  const withdraw = (why: Invitation['why']): State => ({ ...invitation, phase: 'withdrawn', picks: [null, null], why });
  if (move.type === 'abandon') return withdraw('stopped');
  if (move.type === 'timeout') {
    if (invitation.phase !== 'waiting') return withdraw('expired');
    return now - waitingSince < WAIT_LIMIT_MS ? advance(invitation, guest, picks) : withdraw('no-room');
  }
  const side = sideOf([host, guest], move.by);
  const decline = (): State | Accepted =>
    invitation.isOpen ? advance(invitation, null, withSide(picks, 1, null)) : withdraw('declined');
  switch (move.type) {
    case 'leave':
      if (side === undefined) return 'not-a-player';
      return side === 0 ? withdraw('cancelled') : decline();
    case 'cancel':
      return side === 0 ? withdraw('cancelled') : 'host-only';
    case 'decline':
      return side === 1 ? decline() : 'guest-only';
    case 'computer':
      if (side !== 0) return 'host-only';
      return guest ? 'seat-taken' : advance(invitation, COMPUTER, picks);
    case 'pick':
      if (side === undefined && guest) return 'seat-taken';
      return advance(invitation, side === undefined ? move.by : guest, withSide(picks, side ?? 1, move.fighter));
  }
}

/** Keeps both picks until there is room. */
export function waitForRoom<State extends Invitation>(
  invitation: State,
  { players, picks }: Accepted,
  now: number,
): State {
  const { moves, waitingSince = now } = invitation;
  return { ...invitation, phase: 'waiting', guest: players[1], picks, moves: moves + 1, waitingSince };
}

export function invitationClock({ phase, moves }: Invitation): Clock | undefined {
  if (phase === 'withdrawn') return undefined;
  return { id: `invitation ${moves}`, ms: phase === 'waiting' ? LOOK_FOR_ROOM_MS : IDLE_LIMIT_MS };
}

export function sideOf(players: Pair<Player | null>, player: Player): Side | undefined {
  return SIDES.find((side) => players[side]?.id === player.id);
}

export function haveAllPicked(players: Pair<Player>, picks: Picks): boolean {
  return SIDES.every((side) => picks[side] !== null || players[side].isComputer);
}

function advance<State extends Invitation>(invitation: State, guest: Player | null, picks: Picks): State | Accepted {
  const { host, moves, phase } = invitation;
  if (guest && haveAllPicked([host, guest], picks))
    return { players: [host, guest], picks, hasWaited: phase === 'waiting' };
  return { ...invitation, phase: 'inviting', guest, picks, moves: moves + 1, waitingSince: undefined };
}
