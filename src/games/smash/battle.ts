import { between, seededDice } from '../dice.js';
import type { CommonMove, Player, Refusal } from '../game.js';
import { clamp, itemAt } from '../lists.js';
import { MAX_ANGLE } from './ballistics.js';
import {
  type Board,
  FULL_HEALTH,
  hurt,
  landShot,
  makeBoard,
  type Pumpkin,
  type Shot,
  standing,
  traceShot,
} from './board.js';
import { computerAngle } from './computer.js';
import type { Lobby, TurnSeconds } from './lobby.js';

export const IDLE_TURNS_TO_GO_OUT = 3;
/** So that every game ends: from this round on, every pumpkin loses health as each round closes. */
export const ROT = { fromRound: 15, damage: 10 } as const;

export interface Battle extends Board {
  /** `flying` means that `shot`, already landed, is being shown. */
  readonly phase: 'aiming' | 'flying' | 'finished';
  readonly seed: string;
  readonly turnSeconds: TurnSeconds;
  readonly firstSeat: number;
  readonly seat: number;
  readonly turn: number;
  readonly round: number;
  readonly hasClicked: boolean;
  /** How the last turn ended: with this shot, or with the seat that fired none. */
  readonly last: { readonly shot: Shot } | { readonly passed: number } | null;
  /** The board that the flying shot left from. */
  readonly before: Board | null;
  /** Ended early, but not voided. */
  readonly isCutShort?: boolean;
}

export type BattleMove =
  /** Turns the player's own gun, on anybody's turn: by so many degrees, or to an angle. */
  | { type: 'aim'; by: Player; degrees: number; isExact?: true }
  | { type: 'fire'; by: Player; turn: number; angle?: number };

export function startBattle({ entrants, turnSeconds }: Lobby, seed: string): Battle {
  const dice = seededDice(seed, 'board');
  const board = makeBoard(entrants, dice);
  const seat = between(dice, 0, entrants.length - 1);
  const opening = { firstSeat: seat, seat, turn: 1, round: 1, hasClicked: false, last: null, before: null };
  return { phase: 'aiming', seed, turnSeconds, ...board, ...opening };
}

export function isDecided({ pumpkins }: Board): boolean {
  return standing(pumpkins).length <= 1;
}

/** In a game that was cut short, those still standing draw. */
export function hasResult(battle: Battle): boolean {
  return isDecided(battle) || (battle.isCutShort === true && battle.pumpkins.some(({ out }) => out));
}

export function gunner({ pumpkins, seat }: Battle): Pumpkin {
  return itemAt(pumpkins, seat);
}

export function playBattle(battle: Battle, move: BattleMove | CommonMove): Battle | Refusal {
  if (battle.phase === 'finished') return 'over';
  if (move.type === 'abandon') return { ...battle, phase: 'finished', before: null, isCutShort: !move.isVoid };
  if (move.type === 'timeout') return wrapUp(runOutClock(battle));
  const seat = battle.pumpkins.findIndex(({ player }) => player.id === move.by.id);
  if (seat < 0) return 'not-a-player';
  if (itemAt(battle.pumpkins, seat).out) return 'knocked-out';
  if (move.type === 'leave') return wrapUp(leave(battle, seat));
  if (move.type === 'aim') return aim(battle, seat, move);
  if (move.turn !== battle.turn || battle.phase !== 'aiming') return 'stale';
  if (seat !== battle.seat) return 'not-your-turn';
  return fire(withGunner(battle, { idleTurns: 0 }), move.angle ?? gunner(battle).angle);
}

function aim(battle: Battle, seat: number, { degrees, isExact }: BattleMove & { type: 'aim' }): Battle {
  const pumpkin = itemAt(battle.pumpkins, seat);
  const angle = clamp(isExact ? degrees : pumpkin.angle + degrees, 0, MAX_ANGLE);
  const pumpkins = battle.pumpkins.with(seat, { ...pumpkin, angle, idleTurns: 0 });
  return { ...battle, pumpkins, hasClicked: battle.hasClicked || seat === battle.seat };
}

function runOutClock(battle: Battle): Battle {
  const { seat, seed, turn } = battle;
  if (battle.phase === 'flying') return nextTurn(battle);
  if (gunner(battle).player.isComputer)
    return fire(battle, computerAngle(battle, seat, seededDice(seed, `aim ${turn}`)));
  const idleTurns = battle.hasClicked ? 0 : gunner(battle).idleTurns + 1;
  const passed = { ...withGunner(battle, { idleTurns }), last: { passed: seat } };
  return nextTurn(idleTurns < IDLE_TURNS_TO_GO_OUT ? passed : putOut(passed, seat, 'idle'));
}

function fire(battle: Battle, angle: number): Battle {
  const shot = traceShot(battle, battle.seat, angle);
  const before = { ground: battle.ground, pumpkins: withGunner(battle, { angle }).pumpkins };
  return { ...battle, ...landShot(battle, shot), phase: 'flying', last: { shot }, before };
}

function leave(battle: Battle, seat: number): Battle {
  // A shot in the air may already have won the game for the one who leaves.
  if (isDecided(battle)) return nextTurn(battle);
  const without = putOut(battle, seat, 'left');
  if (battle.phase === 'aiming' && seat === battle.seat) return nextTurn({ ...without, last: { passed: seat } });
  return isDecided(without) ? nextTurn(without) : without;
}

function nextTurn(battle: Battle): Battle {
  let { seat, round, pumpkins } = battle;
  do {
    if (standing(pumpkins).length <= 1) break;
    seat = (seat + 1) % pumpkins.length;
    if (seat === battle.firstSeat && round++ >= ROT.fromRound) pumpkins = hurt(pumpkins, () => ROT.damage, 'rotted');
  } while (itemAt(pumpkins, seat).out);
  const next = { ...battle, pumpkins, before: null };
  if (isDecided(next)) return { ...next, phase: 'finished' };
  return { ...next, phase: 'aiming', seat, round, turn: battle.turn + 1, hasClicked: false };
}

/** Nobody wants to watch computers finish a game, so they play it out at once. */
function wrapUp(battle: Battle): Battle {
  let state = battle;
  while (state.phase !== 'finished' && standing(state.pumpkins).every(({ player }) => player.isComputer)) {
    // The shot that put the last person out is still shown.
    if (state === battle && state.phase === 'flying') break;
    state = runOutClock(state);
  }
  return state;
}

function putOut(battle: Battle, seat: number, why: 'idle' | 'left'): Battle {
  return { ...battle, pumpkins: hurt(battle.pumpkins, (other) => (other === seat ? FULL_HEALTH : 0), why) };
}

function withGunner(battle: Battle, changes: Partial<Pumpkin>): Battle {
  return { ...battle, pumpkins: battle.pumpkins.with(battle.seat, { ...gunner(battle), ...changes }) };
}
