import type { Player } from '../players.js';
import type { CommonMove, CommonReason } from '../rules.js';
import { wholeAngle } from './ballistics.js';
import { type Pumpkin, standing } from './field.js';
import { endTurn, landed, nextTurn, putOut } from './rounds.js';
import { awaited, isDecided, onTurn, type StartedSmash } from './turns.js';

export type TurnMove =
  /** Turns the player's own gun, on anybody's turn: by so many degrees, or to an angle. By 0 it is only a click. */
  | { type: 'aim'; by: Player; degrees: number; isExact?: true }
  | { type: 'fire'; by: Player; turn: number; angle?: number };

export type TurnReason = 'not-your-turn' | 'locked-in';

export function playTurn(state: StartedSmash, move: TurnMove | CommonMove): StartedSmash | TurnReason | CommonReason {
  if (state.phase === 'finished') return 'over';
  if (move.type === 'abandon') return { ...landed(state), phase: 'finished', isCutShort: !move.isVoid };
  if (move.type === 'timeout') return playOut(runOutClock(state));
  const pumpkin = state.pumpkins.find(({ player }) => player.id === move.by.id);
  if (!pumpkin) return 'not-a-player';
  if (pumpkin.out) return 'knocked-out';
  if (move.type === 'leave') return playOut(leave(state, pumpkin));
  if (move.type === 'aim') return aim(state, pumpkin, move);
  if (move.turn !== state.turn || state.phase !== 'aiming' || pumpkin.did === 'fire') return 'stale';
  if (!onTurn(state).includes(pumpkin)) return 'not-your-turn';
  return endTurnIfReady(withClick(state, pumpkin, { did: 'fire', angle: move.angle ?? pumpkin.angle }));
}

/** In Storm, once its player has fired and while the others aim. */
export function isLockedIn({ phase }: StartedSmash, { did }: Pumpkin): boolean {
  return phase === 'aiming' && did === 'fire';
}

function aim(
  state: StartedSmash,
  pumpkin: Pumpkin,
  { degrees, isExact }: TurnMove & { type: 'aim' },
): StartedSmash | TurnReason {
  if (degrees === 0 && !isExact) return withClick(state, pumpkin, pumpkin.did === 'nothing' ? { did: 'click' } : {});
  if (isLockedIn(state, pumpkin)) return 'locked-in';
  return withClick(state, pumpkin, { did: 'aim', angle: wholeAngle(isExact ? degrees : pumpkin.angle + degrees) });
}

function leave(state: StartedSmash, leaver: Pumpkin): StartedSmash {
  // A shot in the air may already have won the game for the one who leaves.
  if (isDecided(state)) return nextTurn(state);
  const without = putOut(state, (pumpkin) => pumpkin === leaver, 'left');
  if (isDecided(without)) return nextTurn(without);
  return awaited(state).includes(leaver) ? endTurnIfReady(without) : without;
}

function endTurnIfReady(state: StartedSmash): StartedSmash {
  return awaited(state).length === 0 ? endTurn(state) : state;
}

function runOutClock(state: StartedSmash): StartedSmash {
  return state.phase === 'flying' ? nextTurn(state) : endTurn(state);
}

/** Nobody wants to watch computers finish a game, so they play it out at once. */
function playOut(from: StartedSmash): StartedSmash {
  // The volley that put the last person out is still shown.
  if (from.phase !== 'aiming' || standing(from.pumpkins).some(({ player }) => !player.isComputer)) return from;
  let state: StartedSmash = from;
  while (state.phase !== 'finished') state = runOutClock(state);
  return { ...state, isPlayedOut: true };
}

function withClick(state: StartedSmash, clicker: Pumpkin, changes: Partial<Pumpkin>): StartedSmash {
  const pumpkins = state.pumpkins.with(state.pumpkins.indexOf(clicker), { ...clicker, ...changes, idleTurns: 0 });
  return { ...state, pumpkins };
}
