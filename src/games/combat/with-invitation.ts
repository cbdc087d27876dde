import * as z from 'zod/mini';
import { isPlayer, type Player } from '../players.js';
import type { CommonMove, Rules } from '../rules.js';
import {
  type Accepted,
  answerInvitation,
  type Invitation,
  type InvitationMove,
  type InvitationReason,
  invitationClock,
  isInvitation,
  waitForRoom,
} from './invitation.js';

const INVITATION_MOVES = ['pick', 'decline', 'cancel', 'computer'];
const COMMON_MOVES = ['timeout', 'abandon', 'leave'];

interface InvitedGame<Invited, Started extends object, Move, Reason extends string> {
  /** The rules from the moment that both have picked. */
  readonly started: Rules<Started, Move, Reason> & { readonly shape: z.ZodMiniType<Started> };
  /** An invitation, with the game's own terms. */
  readonly invitedShape: z.ZodMiniType<Invited>;
  begin(accepted: Accepted, invitation: Invited, seed: string): Started;
}

/** The rules of a game for two that begins with an invitation. */
export function withInvitation<
  Invited extends Invitation,
  Started extends object,
  Move extends { type: string; by: Player },
  Reason extends string,
>({
  started,
  invitedShape,
  begin,
}: InvitedGame<Invited, Started, Move, Reason>): Rules<
  Invited | Started,
  Move | InvitationMove,
  Reason | InvitationReason
> {
  const isInvited = (state: Invited | Started): state is Invited => isInvitation(state);
  const players = (state: Invited | Started): readonly Player[] =>
    isInvited(state) ? [state.host, ...(state.guest ? [state.guest] : [])] : started.players(state);
  return {
    kind: started.kind,
    shape: z.union([started.shape, invitedShape]),
    play(state, move, seed, now) {
      if (!isInvited(state)) {
        if (!isInvitationMove(move)) return started.play(state, move, seed, now);
        if (isPlayer(players(state), move.by)) return 'stale';
        return move.type === 'pick' ? 'seat-taken' : 'not-a-player';
      }
      if (state.phase === 'withdrawn') return 'over';
      if (!isInvitationMove(move) && !isCommonMove(move)) return 'stale';
      const answer = answerInvitation(state, move, now);
      return isAccepted(answer) ? begin(answer, state, seed) : answer;
    },
    wait(state, move, now) {
      if (!isInvited(state) || !(isInvitationMove(move) || isCommonMove(move))) return undefined;
      const answer = answerInvitation(state, move, now);
      return isAccepted(answer) ? waitForRoom(state, answer, now) : undefined;
    },
    stage(state) {
      if (!isInvited(state)) return started.stage(state);
      return state.phase === 'withdrawn' ? 'over' : 'inviting';
    },
    leaving(state, player) {
      if (!isInvited(state)) return started.leaving(state, player);
      return state.phase !== 'withdrawn' && isPlayer(players(state), player) ? 'withdraw' : undefined;
    },
    clock: (state) => (isInvited(state) ? invitationClock(state) : started.clock(state)),
    holds: (state) => (isInvited(state) ? [] : started.holds(state)),
    players,
    outcome: (state) => (isInvited(state) ? undefined : started.outcome(state)),
  };
}

function isInvitationMove(move: { type: string }): move is InvitationMove {
  return INVITATION_MOVES.includes(move.type);
}

function isCommonMove(move: { type: string }): move is CommonMove {
  return COMMON_MOVES.includes(move.type);
}

function isAccepted(answer: object | string): answer is Accepted {
  return typeof answer === 'object' && 'hasWaited' in answer;
}
