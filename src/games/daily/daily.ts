import * as z from 'zod/mini';
import { DAY_MS, HOUR_MS } from '../days.js';
import type { Player } from '../players.js';
import { playerShape } from '../players.js';
import type { CommonMove, CommonReason, Rules } from '../rules.js';
import type { Stored } from '../shapes.js';
import { wholeAngle } from '../smash/ballistics.js';
import { shotShape } from '../smash/shots.js';
import { FLIGHT_MS } from '../smash/smash.js';
import type { Puzzle } from './puzzle.js';
import { afterShot, isHit, puzzleShape, shotAt, targetsLeft } from './puzzle.js';

const dailyShape = z.object({
  /** While a shot is `flying`, `puzzle` is still as the shot found it. */
  phase: z.enum(['aiming', 'flying', 'finished', 'expired']),
  day: z.int(),
  player: playerShape,
  /** The days in a row that they had cleared before this one. */
  streak: z.int(),
  puzzle: puzzleShape,
  angle: z.int(),
  /** Whether each shot that has landed downed a target. */
  hits: z.array(z.boolean()),
  lastShot: z.nullable(shotShape),
});

export type Daily = Stored<typeof dailyShape>;

/** `shot` counts those fired before it. */
export type DailyMove = { type: 'aim'; degrees: number } | { type: 'fire'; shot: number; angle?: number };

export interface DailyResult {
  readonly shots: number;
  readonly targetsLeft: number;
  readonly streak: number;
}

export const daily: Rules<Daily, DailyMove, 'already-tried'> = {
  kind: 'daily',
  shape: dailyShape,
  play,
  stage: ({ phase }) => (phase === 'aiming' || phase === 'flying' ? 'playing' : 'over'),
  clock: ({ phase, hits }) => (phase === 'flying' ? { id: `shot ${hits.length}`, ms: FLIGHT_MS } : undefined),
  holds: () => [],
  players: ({ player }) => [player],
  leaving: () => undefined,
  outcome: () => undefined,
};

export function startDaily(player: Player, day: number, puzzle: Puzzle, streak: number): Daily {
  const angle = puzzle.seat < puzzle.pumpkins.length / 2 ? 75 : 105;
  return { phase: 'aiming', day, player, streak, puzzle, angle, hits: [], lastShot: null };
}

/** A try that was begun before midnight has another hour. */
export function closesAt(day: number): number {
  return (day + 1) * DAY_MS + HOUR_MS;
}

/** Known from the moment that the last shot is fired. */
export function resultOf(state: Daily): DailyResult | undefined {
  const { phase, puzzle, hits, streak } = landed(state);
  const left = targetsLeft(puzzle);
  return phase === 'finished'
    ? { shots: hits.length, targetsLeft: left, streak: left === 0 ? streak + 1 : 0 }
    : undefined;
}

/** The state once the shot in the air, if any, has come down. */
export function landed(state: Daily): Daily {
  const { phase, lastShot, hits } = state;
  if (phase !== 'flying' || !lastShot) return state;
  const puzzle = afterShot(state.puzzle, lastShot);
  const isOver = targetsLeft(puzzle) === 0 || puzzle.winds.length === 0;
  return { ...state, phase: isOver ? 'finished' : 'aiming', puzzle, hits: [...hits, isHit(state.puzzle, lastShot)] };
}

/** A late or repeated click is taken and changes nothing, so that its message is brought up to date. */
function play(state: Daily, move: DailyMove | CommonMove, _seed: string, now: number): Daily | CommonReason {
  if (move.type === 'leave') return 'not-a-player';
  // A try that cannot be shown is kept, for its player to take up again.
  if (move.type === 'timeout' || move.type === 'abandon') return landed(state);
  if (state.phase !== 'aiming') return state;
  if (now >= closesAt(state.day)) return { ...state, phase: 'expired' };
  if (move.type === 'aim') return { ...state, angle: wholeAngle(state.angle + move.degrees) };
  if (move.shot !== state.hits.length) return state;
  const angle = move.angle ?? state.angle;
  return { ...state, phase: 'flying', angle, lastShot: shotAt(state.puzzle, angle) };
}
