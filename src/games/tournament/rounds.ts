import type { FighterId } from '../combat/roster.js';
import { seededDice, shuffled } from '../dice.js';
import { itemAt } from '../lists.js';
import { sum } from '../numbers.js';
import { isPerson, type Player } from '../players.js';
import type { CommonMove, CommonReason } from '../rules.js';
import type { Side } from '../sides.js';
import { drawFirstRound, drawNextRound, fightTie, type Tie } from './bracket.js';
import type { Draft } from './line-up.js';
import { completed, computerLineUp, EMPTY_DRAFT, type LineUp, toggled } from './line-up.js';
import { ENTRANTS } from './lobby.js';
import {
  championOf,
  currentRound,
  indexOfPlayer,
  isContested,
  isPlanning,
  isStillIn,
  planners,
  type StartedTournament,
} from './state.js';

/** Far more than a channel has people, and few enough to keep the state small. */
const MOST_TIPSTERS = 500;

export type RoundMove = { by: Player; round: number } & (
  | { type: 'place'; fighter: FighterId }
  | { type: 'shuffle' }
  | { type: 'ready' }
  | { type: 'back'; side: Side }
);
export type RoundReason = 'no-match' | 'own-match' | 'too-many-tipsters';

export function startTournament(entrants: readonly Player[], seed: string): StartedTournament {
  const competitors = entrants.map((player) => ({
    player,
    draft: EMPTY_DRAFT,
    lineUp: null,
    isReady: false,
    hasLeft: false,
  }));
  const ties = drawFirstRound(entrants.length, seededDice(seed, 'draw'));
  return openRound({ phase: 'opening', competitors, rounds: [], tipsters: [] }, ties, seed);
}

export function playRound(
  state: StartedTournament,
  move: RoundMove | CommonMove,
  seed: string,
): StartedTournament | RoundReason | CommonReason {
  if (state.phase === 'finished' || state.phase === 'stopped') return 'over';
  if (move.type === 'abandon') return stop(state);
  if (move.type === 'timeout') return runOutClock(state, seed);
  if (move.type === 'leave') return leave(state, indexOfPlayer(state, move.by), seed);
  if (move.round !== state.rounds.length || !isPlanning(state)) return 'stale';
  if (move.type === 'back') return back(state, move.by, move.side);
  const entrant = indexOfPlayer(state, move.by);
  const competitor = state.competitors[entrant];
  if (!competitor) return 'not-a-player';
  if (!planners(state).includes(competitor)) return 'no-match';
  const changed = { ...competitor, draft: draftAfter(competitor.draft, move, seed), isReady: move.type === 'ready' };
  return fightIfReady({ ...state, competitors: state.competitors.with(entrant, changed) }, seed);
}

function draftAfter(draft: Draft, move: RoundMove, seed: string): Draft {
  if (move.type === 'place') return toggled(draft, move.fighter);
  return move.type === 'shuffle' ? completed(EMPTY_DRAFT, null, seededDice(seed, 'shuffle')) : draft;
}

function runOutClock(state: StartedTournament, seed: string): StartedTournament {
  if (state.phase === 'opening') return fightIfReady({ ...state, phase: 'planning' }, seed);
  if (state.phase === 'planning') return fightRound(state, seed);
  const { ties } = currentRound(state);
  return ties.length === 1 ? stop(state) : openRound(state, drawNextRound(ties), seed);
}

/** A final that has been fought stands. */
function stop(state: StartedTournament): StartedTournament {
  return { ...state, phase: championOf(state) === undefined ? 'stopped' : 'finished' };
}

function leave(state: StartedTournament, entrant: number, seed: string): StartedTournament | CommonReason {
  if (entrant < 0) return 'not-a-player';
  if (!isStillIn(state, entrant)) return 'knocked-out';
  const competitors = state.competitors.with(entrant, { ...itemAt(state.competitors, entrant), hasLeft: true });
  const without = { ...state, competitors };
  if (championOf(state) !== undefined) return stop(state);
  if (competitors.every(({ player, hasLeft }) => hasLeft || !isPerson(player))) return stop(without);
  const { ties, featured } = currentRound(state);
  if (!isPlanning(state)) return without;
  return fightIfReady(ties[featured ?? -1]?.entrants.includes(entrant) ? withFeatured(without, seed) : without, seed);
}

function back(state: StartedTournament, by: Player, side: Side): StartedTournament | RoundReason | CommonReason {
  const { ties, featured } = currentRound(state);
  const tie = ties[featured ?? -1];
  if (!tie) return 'stale';
  if (tie.entrants.includes(indexOfPlayer(state, by))) return 'own-match';
  const others = state.tipsters.filter(({ player }) => player.id !== by.id);
  if (others.length >= MOST_TIPSTERS) return 'too-many-tipsters';
  const calls = state.tipsters.find(({ player }) => player.id === by.id)?.calls ?? 0;
  return { ...state, tipsters: [...others, { player: by, calls, backs: side }] };
}

function openRound(state: StartedTournament, ties: Tie[], seed: string): StartedTournament {
  const competitors = state.competitors.map((competitor) => ({ ...competitor, draft: EMPTY_DRAFT, isReady: false }));
  return withFeatured(
    { ...state, phase: 'opening', competitors, rounds: [...state.rounds, { ties, featured: null }] },
    seed,
  );
}

/** Features the tie with the most people, and among those, the people who have been featured least. */
function withFeatured(state: StartedTournament, seed: string): StartedTournament {
  const { ties } = currentRound(state);
  const seen = state.rounds.slice(0, -1).flatMap((round) => round.ties[round.featured ?? -1]?.entrants ?? []);
  const appeal = (tie: number): number =>
    sum(
      itemAt(ties, tie).entrants.map((entrant) =>
        isPerson(itemAt(state.competitors, entrant ?? 0).player)
          ? ENTRANTS.most - seen.filter((one) => one === entrant).length
          : 0,
      ),
    );
  const contested = shuffled(seededDice(seed, 'featured'), [...ties.keys()]).filter((tie) =>
    isContested(state, itemAt(ties, tie)),
  );
  const featured = contested.sort((a, b) => appeal(b) - appeal(a))[0] ?? null;
  return {
    ...state,
    rounds: state.rounds.with(-1, { ties, featured }),
    tipsters: state.tipsters.map((tipster) => ({ ...tipster, backs: null })),
  };
}

function fightIfReady(state: StartedTournament, seed: string): StartedTournament {
  return state.phase === 'planning' && planners(state).every(({ isReady }) => isReady)
    ? fightRound(state, seed)
    : state;
}

function fightRound(state: StartedTournament, seed: string): StartedTournament {
  const dice = seededDice(seed, 'line-ups');
  const competitors = [...state.competitors];
  const lineUpOf = (entrant: number): LineUp => {
    const competitor = itemAt(competitors, entrant);
    const lineUp = competitor.player.isComputer
      ? computerLineUp(dice)
      : completed(competitor.draft, competitor.lineUp, dice);
    competitors[entrant] = { ...competitor, lineUp };
    return lineUp;
  };
  const { featured, ties: drawn } = currentRound(state);
  const ties = drawn.map((tie, index): Tie => {
    const [first, second] = tie.entrants;
    if (second !== null && isContested(state, tie))
      return fightTie(tie, [lineUpOf(first), lineUpOf(second)], `${seed}${index}`);
    return { ...tie, winner: second !== null && itemAt(competitors, first).hasLeft ? 1 : 0 };
  });
  const winner = ties[featured ?? -1]?.winner;
  const tipsters = state.tipsters.map((tipster) => ({
    ...tipster,
    calls: tipster.calls + Number(tipster.backs === winner),
  }));
  return { phase: 'showing', competitors, rounds: state.rounds.with(-1, { ties, featured }), tipsters };
}
