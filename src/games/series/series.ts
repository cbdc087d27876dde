import * as z from 'zod/mini';
import { type Bout, boutShape } from '../combat/fight.js';
import { haveAllPicked, invitationShape, invite, picksShape, sideOf, TWO_PLAYER_HOLD } from '../combat/invitation.js';
import { placingAfter } from '../combat/placing.js';
import { FIGHTER_IDS, type FighterId } from '../combat/roster.js';
import { pointsAfter, STAKES, winnerOnPoints } from '../combat/stakes.js';
import { PACES, type Pace } from '../combat/style.js';
import { withInvitation } from '../combat/with-invitation.js';
import { oneOf, seededDice, shuffled } from '../dice.js';
import { isPerson, isPlayer, type Player, playerShape } from '../players.js';
import {
  type Clock,
  type CommonMove,
  type CommonReason,
  FIRST_RATED_ROUND,
  type Hold,
  type Leaving,
  type Placing,
  type Stage,
} from '../rules.js';
import { pairShape, type Stored, sideShape } from '../shapes.js';
import { bySide, opposite, SIDES, type Side, withSide } from '../sides.js';
import { computerPick } from './computer.js';

export const PICK_MS = 60_000;
const MISSES_TO_FORFEIT = 2;

const terms = { stakes: z.array(z.int()), pace: z.enum(PACES) };

const invitedShape = z.extend(invitationShape, terms);

const endingShape = z.object({
  /** `left` and `missed` are forfeits, and so is `forfeit`, when the cause was not kept. */
  why: z.enum(['points', 'left', 'missed', 'forfeit', 'stopped', 'abandoned']),
  winner: z.nullable(sideShape),
});

const startedShape = z.object({
  /** `fighting` means that the last of `bouts`, already decided, is being shown. */
  phase: z.enum(['picking', 'fighting', 'finished']),
  players: pairShape(playerShape),
  /** `random` lists the sides that missed their pick. */
  bouts: z.array(z.extend(boutShape, { random: z.array(sideShape) })),
  picks: picksShape,
  /** Picks missed in a row. */
  misses: pairShape(z.int()),
  ending: z.nullable(endingShape),
  hasWaited: z.boolean(),
  ...terms,
});

export type Ending = Stored<typeof endingShape>;
export type StartedSeries = Stored<typeof startedShape>;
type InvitedSeries = Stored<typeof invitedShape>;
export type Series = InvitedSeries | StartedSeries;

type PickForBout = { type: 'field'; by: Player; side: Side; bout: number; fighter: FighterId };
export type SeriesReason = 'not-your-menu' | 'fighter-spent';

export const series = withInvitation<InvitedSeries, StartedSeries, PickForBout, SeriesReason>({
  started: {
    kind: 'series',
    shape: startedShape,
    play,
    stage,
    clock,
    holds,
    players: ({ players }) => players,
    leaving,
    outcome,
  },
  invitedShape,
  begin: (accepted, { stakes, pace }, seed) =>
    fightBout({ ...accepted, stakes, pace, phase: 'picking', bouts: [], misses: [0, 0], ending: null }, seed),
});

export function startSeries(host: Player, guest: Player | null, pace: Pace, seed: string): Series {
  return { ...invite(host, guest), stakes: shuffled(seededDice(seed, 'stakes'), STAKES), pace };
}

export function remainingFighters(bouts: readonly Bout[], side: Side): FighterId[] {
  return FIGHTER_IDS.filter((id) => bouts.every(({ fighters }) => fighters[side] !== id));
}

function play(
  state: StartedSeries,
  move: PickForBout | CommonMove,
  seed: string,
): StartedSeries | SeriesReason | CommonReason {
  if (state.phase === 'finished') return 'over';
  if (move.type === 'abandon') return finish(state, { why: move.isVoid ? 'stopped' : 'abandoned', winner: null });
  if (move.type === 'timeout') return state.phase === 'picking' ? missPicks(state, seed) : closeBout(state);
  const side = sideOf(state.players, move.by);
  if (side === undefined) return 'not-a-player';
  if (move.type === 'leave') return finish(state, { why: 'left', winner: opposite(side) });
  if (state.phase !== 'picking' || move.bout !== state.bouts.length) return 'stale';
  if (move.side !== side) return 'not-your-menu';
  if (!remainingFighters(state.bouts, side).includes(move.fighter)) return 'fighter-spent';
  const picks = withSide(state.picks, side, move.fighter);
  const picked = { ...state, picks, misses: withSide(state.misses, side, 0) };
  return haveAllPicked(state.players, picks) ? fightBout(picked, seed) : picked;
}

function missPicks(state: StartedSeries, seed: string): StartedSeries {
  const misses = bySide((side) => (state.picks[side] || state.players[side].isComputer ? 0 : state.misses[side] + 1));
  const staying = SIDES.filter((side) => misses[side] < MISSES_TO_FORFEIT);
  if (staying.length < SIDES.length) return finish(state, { why: 'missed', winner: staying[0] ?? null });
  return fightBout({ ...state, misses }, seed);
}

function fightBout(state: StartedSeries, seed: string): StartedSeries {
  const { picks, players, stakes } = state;
  const fighters = bySide((side) => picks[side] ?? pickFor(state, side, seed));
  const random = SIDES.filter((side) => !picks[side] && !players[side].isComputer);
  const bouts = [...state.bouts, { fighters, seed, random }];
  const winner = winnerOnPoints(pointsAfter(bouts, stakes));
  const ending: Ending | null = winner === undefined ? null : { why: 'points', winner };
  const fought: StartedSeries = { ...state, phase: 'fighting', bouts, picks: [null, null], ending };
  return state.pace === 'instant' ? closeBout(fought) : fought;
}

function pickFor({ players, bouts, stakes }: StartedSeries, side: Side, seed: string): FighterId {
  const dice = seededDice(seed, `pick ${side}`);
  const mine = remainingFighters(bouts, side);
  if (!players[side].isComputer) return oneOf(dice, mine);
  return computerPick(
    { mine, theirs: remainingFighters(bouts, opposite(side)), stakes: stakes.slice(bouts.length) },
    dice,
  );
}

function closeBout(state: StartedSeries): StartedSeries {
  return { ...state, phase: state.ending ? 'finished' : 'picking' };
}

/** An ending that the dice have already decided stands. */
function finish(state: StartedSeries, ending: Ending): StartedSeries {
  return { ...state, phase: 'finished', picks: [null, null], ending: state.ending ?? ending };
}

function stage({ phase }: StartedSeries): Stage {
  return phase === 'finished' ? 'over' : 'playing';
}

function clock({ phase, bouts }: StartedSeries): Clock | undefined {
  if (phase === 'picking') return { id: `pick ${bouts.length}`, ms: PICK_MS, isTurn: true };
  return phase === 'fighting' ? { id: `bout ${bouts.length}`, ms: 0 } : undefined;
}

function holds({ phase, players }: StartedSeries): Hold[] {
  if (phase === 'finished') return [];
  return [TWO_PLAYER_HOLD, ...players.filter(isPerson).map(({ id }) => ({ name: `series ${id}`, limit: 1 }))];
}

function leaving({ phase, players, ending }: StartedSeries, player: Player): Leaving | undefined {
  if (phase === 'finished' || !isPlayer(players, player)) return undefined;
  return ending ? 'skip' : 'forfeit';
}

function outcome({ ending, bouts, players }: StartedSeries): readonly Placing[] | undefined {
  const winner = ending?.winner ?? null;
  if (winner === null) return undefined;
  const isEarly = ending?.why !== 'points' && bouts.length < FIRST_RATED_ROUND;
  return bySide((side) => ({
    ...placingAfter(bouts, players[side], side, winner),
    score: { kind: 'rating', isEarlyForfeit: isEarly && side !== winner },
  }));
}
