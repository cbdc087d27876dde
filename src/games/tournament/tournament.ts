import * as z from 'zod/mini';
import { lobbyClock, refusalToStart } from '../lobby.js';
import { isPerson, isPlayer, type Player } from '../players.js';
import type { Clock, CommonMove, CommonReason, Leaving, Placing, Rules, Stage } from '../rules.js';
import { ENTRANTS, type GatheringMove, playGathering, type TournamentLobby, tournamentLobbyShape } from './lobby.js';
import { playRound, type RoundMove, type RoundReason, startTournament } from './rounds.js';
import { championOf, indexOfPlayer, isStillIn, runningShape, type StartedTournament } from './state.js';

export const LINE_UP_MS = { least: 10_000, most: 45_000 } as const;
export const PEOPLE_FOR_A_TITLE = 4;
/** How long a round's last frame stays. */
const LINGER_MS = 3000;

export type Tournament = TournamentLobby | StartedTournament;
export type TournamentMove = GatheringMove | RoundMove | { type: 'start'; by: Player };
export type TournamentReason = RoundReason | 'full' | 'not-joined' | 'too-soon' | 'too-few';

export function isGathering(state: Tournament): state is TournamentLobby {
  return 'host' in state;
}

export const tournament: Rules<Tournament, TournamentMove, TournamentReason> = {
  kind: 'tournament',
  isFriendly: true,
  shape: z.union([runningShape, tournamentLobbyShape]),
  play,
  stage,
  clock,
  holds: (state) => (stage(state) === 'over' ? [] : [{ name: 'tournament', limit: 1 }]),
  players,
  leaving,
  outcome,
};

function play(
  state: Tournament,
  move: TournamentMove | CommonMove,
  seed: string,
  now: number,
): Tournament | TournamentReason | CommonReason {
  if (stage(state) === 'over') return 'over';
  switch (move.type) {
    case 'start':
      return isGathering(state) ? start(state, move.by, seed, now) : 'stale';
    case 'join':
    case 'add-computers':
      return isGathering(state) ? playGathering(state, move, now) : 'stale';
    case 'timeout':
    case 'abandon':
    case 'leave':
      return isGathering(state) ? playGathering(state, move, now) : playRound(state, move, seed);
    default:
      return isGathering(state) ? 'stale' : playRound(state, move, seed);
  }
}

function start(lobby: TournamentLobby, by: Player, seed: string, now: number): Tournament | TournamentReason {
  const { entrants } = lobby;
  return (
    refusalToStart(lobby, entrants, by, now) ??
    (entrants.length < ENTRANTS.least ? 'too-few' : startTournament(entrants, seed))
  );
}

function stage({ phase }: Tournament): Stage {
  if (phase === 'lobby') return 'gathering';
  return phase === 'opening' || phase === 'planning' || phase === 'showing' ? 'playing' : 'over';
}

function clock(state: Tournament): Clock | undefined {
  if (stage(state) === 'over') return undefined;
  if (isGathering(state)) return lobbyClock(state);
  const id = `${state.phase} ${state.rounds.length}`;
  if (state.phase === 'showing') return { id, ms: LINGER_MS };
  return state.phase === 'opening'
    ? { id, ms: LINE_UP_MS.least }
    : { id, ms: LINE_UP_MS.most - LINE_UP_MS.least, isTurn: true };
}

function players(state: Tournament): readonly Player[] {
  if (isGathering(state)) return state.entrants;
  const entrants = state.competitors.map(({ player }) => player);
  return [...entrants, ...state.tipsters.map(({ player }) => player).filter((player) => !isPlayer(entrants, player))];
}

function leaving(state: Tournament, player: Player): Leaving | undefined {
  if (stage(state) === 'over') return undefined;
  if (isGathering(state)) return isPlayer(state.entrants, player) ? 'withdraw' : undefined;
  if (!isStillIn(state, indexOfPlayer(state, player))) return undefined;
  return championOf(state) === undefined ? 'forfeit' : 'skip';
}

/** Only a win that counts as a title is recorded. */
function outcome(state: Tournament): readonly Placing[] | undefined {
  if (isGathering(state)) return undefined;
  const champion = state.competitors[championOf(state) ?? -1];
  const people = state.competitors.filter(({ player, lineUp }) => lineUp && !player.isComputer);
  if (!champion || !isPerson(champion.player) || people.length < PEOPLE_FOR_A_TITLE) return undefined;
  return [{ player: champion.player, place: 1, fighters: [], score: { kind: 'titles' } }];
}
