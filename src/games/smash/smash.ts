import * as z from 'zod/mini';
import { lobbyClock, refusalToStart } from '../lobby.js';
import { isPlayer, type Player } from '../players.js';
import {
  type Clock,
  type CommonMove,
  type CommonReason,
  FIRST_RATED_ROUND,
  type Leaving,
  type Placing,
  type Rules,
  type Stage,
} from '../rules.js';
import { type Pumpkin, standing } from './field.js';
import {
  type LobbyMove,
  type LobbyReason,
  lobbyPlayers,
  playLobby,
  type SmashLobby,
  smashLobbyShape,
} from './lobby.js';
import { playTurn, type TurnMove, type TurnReason } from './moves.js';
import { placeOf } from './places.js';
import { IDLE_TURNS_TO_GO_OUT } from './rounds.js';
import { awaited, hasResult, isDecided, type StartedSmash, startedShape, startSmash } from './turns.js';

const GRACE_MS = 1000;
/** Long enough to read what the shot before did. */
const COMPUTER_TURN_MS = 2000;
/** The length of a shot's animation. */
export const SHOT_MS = 2200;
/** Nobody can tell when an animation began to play, so it is left up a little longer. */
export const FLIGHT_MS = SHOT_MS + 1000;

export type Smash = SmashLobby | StartedSmash;
export type SmashMove = LobbyMove | TurnMove | { type: 'start'; by: Player };
export type SmashReason = LobbyReason | 'not-joined' | 'too-soon' | 'too-few-players' | TurnReason;

export function hasStarted(state: Smash): state is StartedSmash {
  return 'ground' in state;
}

export const smash: Rules<Smash, SmashMove, SmashReason> = {
  kind: 'smash',
  shape: z.union([startedShape, smashLobbyShape]),
  play,
  stage,
  clock,
  holds: (state) => (stage(state) === 'over' ? [] : [{ name: 'smash', limit: 1 }]),
  players,
  leaving,
  outcome,
};

function play(
  state: Smash,
  move: SmashMove | CommonMove,
  seed: string,
  now: number,
): Smash | SmashReason | CommonReason {
  if (state.phase === 'expired' || state.phase === 'closed') return 'over';
  switch (move.type) {
    case 'start':
      return hasStarted(state) ? 'stale' : start(state, move.by, seed, now);
    case 'enter':
    case 'join':
    case 'add-computer':
    case 'remove-computer':
    case 'choose':
      return hasStarted(state) ? 'stale' : playLobby(state, move, seed, now);
    case 'aim':
    case 'fire':
      return hasStarted(state) ? playTurn(state, move) : 'stale';
    default:
      return hasStarted(state) ? playTurn(state, move) : playLobby(state, move, seed, now);
  }
}

function start(lobby: SmashLobby, by: Player, seed: string, now: number): Smash | SmashReason {
  const entrants = lobby.entrants.map(({ player }) => player);
  return (
    refusalToStart(lobby, entrants, by, now) ?? (entrants.length < 2 ? 'too-few-players' : startSmash(lobby, seed))
  );
}

function stage({ phase }: Smash): Stage {
  if (phase === 'intro' || phase === 'lobby') return 'gathering';
  return phase === 'aiming' || phase === 'flying' ? 'playing' : 'over';
}

function clock(state: Smash): Clock | undefined {
  if (stage(state) === 'over') return undefined;
  if (!hasStarted(state)) return lobbyClock(state);
  if (state.phase === 'flying') return { id: `shot ${state.turn}`, ms: FLIGHT_MS };
  const id = `turn ${state.turn}`;
  if (awaited(state).length === 0) return { id, ms: COMPUTER_TURN_MS };
  return { id, ms: state.turnSeconds * 1000, graceMs: GRACE_MS, isTurn: true };
}

function players(state: Smash): readonly Player[] {
  if (hasStarted(state)) return state.pumpkins.map(({ player }) => player);
  const seated = lobbyPlayers(state);
  const named = [...seated, ...state.invited.filter((player) => !isPlayer(seated, player))];
  return state.opener && !isPlayer(named, state.opener.player) ? [...named, state.opener.player] : named;
}

function leaving(state: Smash, player: Player): Leaving | undefined {
  if (stage(state) === 'over') return undefined;
  if (!hasStarted(state)) return isPlayer(lobbyPlayers(state), player) ? 'withdraw' : undefined;
  if (standing(state.pumpkins).every((pumpkin) => pumpkin.player.id !== player.id)) return undefined;
  return isDecided(state) ? 'skip' : 'forfeit';
}

function outcome(state: Smash): readonly Placing[] | undefined {
  if (!hasStarted(state) || !hasResult(state)) return undefined;
  return state.pumpkins.map((pumpkin) => ({
    player: pumpkin.player,
    place: placeOf(pumpkin, state.pumpkins),
    fighters: [],
    score: { kind: 'rating', isEarlyForfeit: isEarlyForfeit(pumpkin) },
  }));
}

/** Only someone who has been idle from the start is out for it so soon. */
function isEarlyForfeit({ out }: Pumpkin): boolean {
  if (out?.why === 'idle') return out.round <= IDLE_TURNS_TO_GO_OUT;
  return out?.why === 'left' && out.round < FIRST_RATED_ROUND;
}
