import { type Clock, COMPUTER, type CommonMove, IDLE_LIMIT_MS, type Player, type Refusal } from '../game.js';
import { type Pair, SIDES, type Side, withSide } from '../lists.js';
import type { FighterId } from './roster.js';

export type Picks = Pair<FighterId | null>;

/** How a challenge and a series both begin. The host is side 0, and picking is accepting. */
export interface Invitation {
  readonly phase: 'inviting';
  readonly host: Player;
  /** Null while anyone may take it. */
  readonly guest: Player | null;
  /** Sent to nobody in particular, so a guest who backs out frees the seat. */
  readonly isOpen: boolean;
  readonly picks: Picks;
  readonly moves: number;
}

export interface Withdrawn {
  readonly phase: 'withdrawn';
  readonly host: Player;
  readonly guest: Player | null;
  readonly why: 'expired' | 'declined' | 'cancelled' | 'stopped';
}

/** The computer's pick is still null here: it is made afterwards, by a function that is not given the other. */
export interface Accepted {
  readonly phase: 'accepted';
  readonly players: Pair<Player>;
  readonly picks: Picks;
}

export type InvitationMove =
  | { type: 'pick'; by: Player; fighter: FighterId }
  | { type: 'decline'; by: Player }
  | { type: 'cancel'; by: Player }
  | { type: 'computer'; by: Player };

export function invite(host: Player, guest: Player | null): Invitation {
  return { phase: 'inviting', host, guest, isOpen: guest === null, picks: [null, null], moves: 0 };
}

export function answerInvitation(
  invitation: Invitation,
  move: InvitationMove | CommonMove,
): Invitation | Withdrawn | Accepted | Refusal {
  const { host, guest } = invitation;
  const withdraw = (why: Withdrawn['why']): Withdrawn => ({ phase: 'withdrawn', host, guest, why });
  if (move.type === 'timeout') return withdraw('expired');
  if (move.type === 'abandon') return withdraw('stopped');
  const side = sideOf([host, guest], move.by);
  const decline = (): Invitation | Withdrawn | Accepted =>
    invitation.isOpen ? advance(invitation, null, withSide(invitation.picks, 1, null)) : withdraw('declined');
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
      return guest ? 'seat-taken' : advance(invitation, COMPUTER, invitation.picks);
    case 'pick':
      if (side === undefined && guest) return 'seat-taken';
      return advance(
        invitation,
        side === undefined ? move.by : guest,
        withSide(invitation.picks, side ?? 1, move.fighter),
      );
  }
}

export function invitationClock({ moves }: Invitation): Clock {
  return { id: `invitation ${moves}`, ms: IDLE_LIMIT_MS };
}

export function invited({ host, guest }: Invitation | Withdrawn): Player[] {
  return guest ? [host, guest] : [host];
}

export function sideOf(players: Pair<Player | null>, player: Player): Side | undefined {
  return SIDES.find((side) => players[side]?.id === player.id);
}

export function haveAllPicked(players: Pair<Player>, picks: Picks): boolean {
  return SIDES.every((side) => picks[side] !== null || players[side].isComputer);
}

function advance(invitation: Invitation, guest: Player | null, picks: Picks): Invitation | Accepted {
  const { host, moves } = invitation;
  if (guest && haveAllPicked([host, guest], picks)) return { phase: 'accepted', players: [host, guest], picks };
  return { ...invitation, guest, picks, moves: moves + 1 };
}
