import * as z from 'zod/mini';
import { between, seededDice } from '../dice.js';
import { itemAt } from '../lists.js';
import { clamp } from '../numbers.js';
import type { Player } from '../players.js';
import type { CommonMove, CommonReason } from '../rules.js';
import type { Stored } from '../shapes.js';
import { MAX_ANGLE } from './ballistics.js';
import { computerAngle } from './computer.js';
import {
  type Field,
  FULL_HEALTH,
  fieldShape,
  hurt,
  landShot,
  makeField,
  type Pumpkin,
  shotShape,
  standing,
  traceShot,
} from './field.js';
import { type SmashLobby, TURN_SECONDS } from './lobby.js';

export const IDLE_TURNS_TO_GO_OUT = 3;
/** So that every game ends: from this round on, every pumpkin loses health as each round closes. */
export const ROT = { fromRound: 15, damage: 10 } as const;

export const startedShape = z.extend(fieldShape, {
  /** `flying` means that the last shot, already landed, is being shown. */
  phase: z.enum(['aiming', 'flying', 'finished']),
  seed: z.string(),
  turnSeconds: z.literal(TURN_SECONDS),
  firstSeat: z.int(),
  seat: z.int(),
  turn: z.int(),
  round: z.int(),
  hasClicked: z.boolean(),
  /** How the last turn ended: with this shot, or with the seat that fired none. */
  last: z.nullable(z.union([z.object({ shot: shotShape }), z.object({ passed: z.int() })])),
  /** The field that the flying shot left from. */
  before: z.nullable(fieldShape),
  /** Ended early, but not voided. */
  isCutShort: z.optional(z.boolean()),
});
export type StartedSmash = Stored<typeof startedShape>;

export type TurnMove =
  /** Turns the player's own gun, on anybody's turn: by so many degrees, or to an angle. */
  | { type: 'aim'; by: Player; degrees: number; isExact?: true }
  | { type: 'fire'; by: Player; turn: number; angle?: number };

export function startSmash({ entrants, turnSeconds }: SmashLobby, seed: string): StartedSmash {
  const dice = seededDice(seed, 'board');
  const field = makeField(entrants, dice);
  const seat = between(dice, 0, entrants.length - 1);
  const opening = { firstSeat: seat, seat, turn: 1, round: 1, hasClicked: false, last: null, before: null };
  return { phase: 'aiming', seed, turnSeconds, ...field, ...opening };
}

export function isDecided({ pumpkins }: Field): boolean {
  return standing(pumpkins).length <= 1;
}

/** In a game that was cut short, those still standing draw. */
export function hasResult(state: StartedSmash): boolean {
  return isDecided(state) || (state.isCutShort === true && state.pumpkins.some(({ out }) => out));
}

export function gunner({ pumpkins, seat }: StartedSmash): Pumpkin {
  return itemAt(pumpkins, seat);
}

export function playTurn(
  state: StartedSmash,
  move: TurnMove | CommonMove,
): StartedSmash | 'not-your-turn' | CommonReason {
  if (state.phase === 'finished') return 'over';
  if (move.type === 'abandon') return { ...state, phase: 'finished', before: null, isCutShort: !move.isVoid };
  if (move.type === 'timeout') return wrapUp(runOutClock(state));
  const seat = state.pumpkins.findIndex(({ player }) => player.id === move.by.id);
  if (seat < 0) return 'not-a-player';
  if (itemAt(state.pumpkins, seat).out) return 'knocked-out';
  if (move.type === 'leave') return wrapUp(leave(state, seat));
  if (move.type === 'aim') return aim(state, seat, move);
  if (move.turn !== state.turn || state.phase !== 'aiming') return 'stale';
  if (seat !== state.seat) return 'not-your-turn';
  return fire(withGunner(state, { idleTurns: 0 }), move.angle ?? gunner(state).angle);
}

function aim(state: StartedSmash, seat: number, { degrees, isExact }: TurnMove & { type: 'aim' }): StartedSmash {
  const pumpkin = itemAt(state.pumpkins, seat);
  const angle = clamp(isExact ? degrees : pumpkin.angle + degrees, 0, MAX_ANGLE);
  const pumpkins = state.pumpkins.with(seat, { ...pumpkin, angle, idleTurns: 0 });
  return { ...state, pumpkins, hasClicked: state.hasClicked || seat === state.seat };
}

function runOutClock(state: StartedSmash): StartedSmash {
  const { seat, seed, turn } = state;
  if (state.phase === 'flying') return nextTurn(state);
  if (gunner(state).player.isComputer) return fire(state, computerAngle(state, seat, seededDice(seed, `aim ${turn}`)));
  const idleTurns = state.hasClicked ? 0 : gunner(state).idleTurns + 1;
  const passed = { ...withGunner(state, { idleTurns }), last: { passed: seat } };
  return nextTurn(idleTurns < IDLE_TURNS_TO_GO_OUT ? passed : putOut(passed, seat, 'idle'));
}

function fire(state: StartedSmash, angle: number): StartedSmash {
  const shot = traceShot(state, state.seat, angle);
  const before = { ground: state.ground, pumpkins: withGunner(state, { angle }).pumpkins };
  return { ...state, ...landShot(state, shot), phase: 'flying', last: { shot }, before };
}

function leave(state: StartedSmash, seat: number): StartedSmash {
  // A shot in the air may already have won the game for the one who leaves.
  if (isDecided(state)) return nextTurn(state);
  const without = putOut(state, seat, 'left');
  if (state.phase === 'aiming' && seat === state.seat) return nextTurn({ ...without, last: { passed: seat } });
  return isDecided(without) ? nextTurn(without) : without;
}

function nextTurn(state: StartedSmash): StartedSmash {
  let { seat, round, pumpkins } = state;
  do {
    if (standing(pumpkins).length <= 1) break;
    seat = (seat + 1) % pumpkins.length;
    if (seat === state.firstSeat && round++ >= ROT.fromRound) pumpkins = hurt(pumpkins, () => ROT.damage, 'rotted');
  } while (itemAt(pumpkins, seat).out);
  const next = { ...state, pumpkins, before: null };
  if (isDecided(next)) return { ...next, phase: 'finished' };
  return { ...next, phase: 'aiming', seat, round, turn: state.turn + 1, hasClicked: false };
}

/** Nobody wants to watch computers finish a game, so they play it out at once. */
function wrapUp(from: StartedSmash): StartedSmash {
  let state = from;
  while (state.phase !== 'finished' && standing(state.pumpkins).every(({ player }) => player.isComputer)) {
    // The shot that put the last person out is still shown.
    if (state === from && state.phase === 'flying') break;
    state = runOutClock(state);
  }
  return state;
}

function putOut(state: StartedSmash, seat: number, why: 'idle' | 'left'): StartedSmash {
  return { ...state, pumpkins: hurt(state.pumpkins, (other) => (other === seat ? FULL_HEALTH : 0), why) };
}

function withGunner(state: StartedSmash, changes: Partial<Pumpkin>): StartedSmash {
  return { ...state, pumpkins: state.pumpkins.with(state.seat, { ...gunner(state), ...changes }) };
}
