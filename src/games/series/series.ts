import { oneOf, seededDice, shuffled } from '../dice.js';
import { type Bout, replay } from '../duel/fight.js';
import {
  answerInvitation,
  haveAllPicked,
  type Invitation,
  type InvitationMove,
  invitationClock,
  invite,
  invited,
  type Picks,
  sideOf,
  type Withdrawn,
} from '../duel/invitation.js';
import type { Pace } from '../duel/pace.js';
import { placingAfter } from '../duel/placing.js';
import { FIGHTER_IDS, type FighterId } from '../duel/roster.js';
import {
  type Clock,
  type CommonMove,
  type Game,
  type Hold,
  isPlayer,
  type Leaving,
  type Placing,
  type Player,
  type Refusal,
  type Stage,
} from '../game.js';
import { bySide, opposite, type Pair, SIDES, type Side, sum, withSide } from '../lists.js';
import { computerPick } from './computer.js';

export const POINTS_TO_WIN = 8;
export const PICK_MS = 60_000;
const STAKES = [1, 2, 3, 4, 5];
const MISSES_TO_FORFEIT = 2;

interface Terms {
  readonly stakes: readonly number[];
  readonly pace: Pace;
}

export interface Ending {
  readonly why: 'points' | 'forfeit' | 'stopped' | 'abandoned';
  readonly winner: Side | null;
}

export interface Contest extends Terms {
  /** `fighting` means that the last of `bouts`, already decided, is being shown. */
  readonly phase: 'picking' | 'fighting' | 'finished';
  readonly players: Pair<Player>;
  readonly bouts: readonly Bout[];
  readonly picks: Picks;
  /** Picks missed in a row. */
  readonly misses: Pair<number>;
  readonly ending: Ending | null;
}

export type Series = ((Invitation | Withdrawn) & Terms) | Contest;

export type SeriesMove = InvitationMove | { type: 'field'; by: Player; side: Side; bout: number; fighter: FighterId };

export function startSeries(host: Player, guest: Player | null, pace: Pace, seed: string): Series {
  return { ...invite(host, guest), stakes: shuffled(seededDice(seed, 'stakes'), STAKES), pace };
}

export function isContest(state: Series): state is Contest {
  return 'bouts' in state;
}

export function remainingFighters(bouts: readonly Bout[], side: Side): FighterId[] {
  return FIGHTER_IDS.filter((id) => bouts.every(({ fighters }) => fighters[side] !== id));
}

export function pointsAfter(bouts: readonly Bout[], stakes: readonly number[]): Pair<number> {
  const winners = bouts.map((bout) => replay(bout).winner);
  return bySide((side) => sum(stakes.filter((_, bout) => winners[bout] === side)));
}

export const series: Game<Series, SeriesMove> = {
  kind: 'series',
  play,
  stage,
  clock,
  holds,
  players,
  leaving,
  outcome,
};

function play(state: Series, move: SeriesMove | CommonMove, seed: string): Series | Refusal {
  if (isContest(state)) return playContest(state, move, seed);
  if (state.phase === 'withdrawn') return 'over';
  if (move.type === 'field') return 'stale';
  const answer = answerInvitation(state, move);
  if (typeof answer === 'string') return answer;
  const terms = { stakes: state.stakes, pace: state.pace };
  if (answer.phase !== 'accepted') return { ...answer, ...terms };
  return fightBout({ ...answer, ...terms, phase: 'picking', bouts: [], misses: [0, 0], ending: null }, seed);
}

function playContest(state: Contest, move: SeriesMove | CommonMove, seed: string): Contest | Refusal {
  if (state.phase === 'finished') return 'over';
  if (move.type === 'abandon') return finish(state, { why: move.isVoid ? 'stopped' : 'abandoned', winner: null });
  if (move.type === 'timeout') return state.phase === 'picking' ? missPicks(state, seed) : closeBout(state);
  const side = sideOf(state.players, move.by);
  if (side === undefined) return move.type === 'pick' ? 'seat-taken' : 'not-a-player';
  if (move.type === 'leave') return finish(state, { why: 'forfeit', winner: opposite(side) });
  if (move.type !== 'field' || state.phase !== 'picking' || move.bout !== state.bouts.length) return 'stale';
  if (move.side !== side) return 'not-your-menu';
  if (!remainingFighters(state.bouts, side).includes(move.fighter)) return 'fighter-spent';
  const picks = withSide(state.picks, side, move.fighter);
  const picked = { ...state, picks, misses: withSide(state.misses, side, 0) };
  return haveAllPicked(state.players, picks) ? fightBout(picked, seed) : picked;
}

function missPicks(state: Contest, seed: string): Contest {
  const misses = bySide((side) => (state.picks[side] || state.players[side].isComputer ? 0 : state.misses[side] + 1));
  const staying = SIDES.filter((side) => misses[side] < MISSES_TO_FORFEIT);
  if (staying.length < SIDES.length) return finish(state, { why: 'forfeit', winner: staying[0] ?? null });
  return fightBout({ ...state, misses }, seed);
}

function fightBout(state: Contest, seed: string): Contest {
  const bouts = [...state.bouts, { fighters: bySide((side) => state.picks[side] ?? pickFor(state, side, seed)), seed }];
  const points = pointsAfter(bouts, state.stakes);
  const winner = SIDES.find((side) => points[side] >= POINTS_TO_WIN);
  const ending: Ending | null = winner === undefined ? null : { why: 'points', winner };
  const fought: Contest = { ...state, phase: 'fighting', bouts, picks: [null, null], ending };
  return state.pace === 'instant' ? closeBout(fought) : fought;
}

function pickFor({ players, bouts, stakes }: Contest, side: Side, seed: string): FighterId {
  const dice = seededDice(seed, `pick ${side}`);
  const mine = remainingFighters(bouts, side);
  if (!players[side].isComputer) return oneOf(dice, mine);
  return computerPick(
    { mine, theirs: remainingFighters(bouts, opposite(side)), stakes: stakes.slice(bouts.length) },
    dice,
  );
}

function closeBout(state: Contest): Contest {
  return { ...state, phase: state.ending ? 'finished' : 'picking' };
}

/** An ending that the dice have already decided stands. */
function finish(state: Contest, ending: Ending): Contest {
  return { ...state, phase: 'finished', picks: [null, null], ending: state.ending ?? ending };
}

function stage({ phase }: Series): Stage {
  if (phase === 'inviting') return 'inviting';
  return phase === 'picking' || phase === 'fighting' ? 'playing' : 'over';
}

function clock(state: Series): Clock | undefined {
  if (state.phase === 'inviting') return invitationClock(state);
  if (state.phase === 'picking') return { id: `pick ${state.bouts.length}`, ms: PICK_MS, isTurn: true };
  return state.phase === 'fighting' ? { id: `bout ${state.bouts.length}`, ms: 0 } : undefined;
}

function holds(state: Series): Hold[] {
  return stage(state) === 'playing' ? [{ name: 'series', limit: 1 }] : [];
}

function leaving(state: Series, player: Player): Leaving | undefined {
  if (stage(state) === 'over' || !isPlayer(players(state), player)) return undefined;
  if (!isContest(state)) return 'withdraw';
  return state.ending ? 'skip' : 'forfeit';
}

function players(state: Series): readonly Player[] {
  return isContest(state) ? state.players : invited(state);
}

function outcome(state: Series): readonly Placing[] | undefined {
  if (!isContest(state)) return undefined;
  const winner = state.ending?.winner ?? null;
  return winner === null ? undefined : bySide((side) => placingAfter(state.bouts, state.players[side], side, winner));
}
