import {
  type Clock,
  type CommonMove,
  type Game,
  type Hold,
  IDLE_LIMIT_MS,
  isPlayer,
  type Leaving,
  type Placing,
  type Player,
  type Refusal,
  type Stage,
} from '../game.js';
import { type Battle, type BattleMove, gunner, hasResult, isDecided, playBattle, startBattle } from './battle.js';
import { placeOf, standing } from './board.js';
import { type Lobby, type LobbyMove, lobbyPlayers, playLobby, refusalToStart } from './lobby.js';

const GRACE_MS = 1000;
const COMPUTER_TURN_MS = 1000;
/** The length of a shot's animation. */
export const SHOT_MS = 2200;
/** Nobody can tell when an animation began to play, so it gets a little longer. */
const LINGER_MS = 1000;

export type Smash = Lobby | Battle;
export type SmashMove = LobbyMove | BattleMove | { type: 'start'; by: Player };

export function isBattle(state: Smash): state is Battle {
  return 'ground' in state;
}

export const smash: Game<Smash, SmashMove> = { kind: 'smash', play, stage, clock, holds, players, leaving, outcome };

function play(state: Smash, move: SmashMove | CommonMove, seed: string): Smash | Refusal {
  if (state.phase === 'expired' || state.phase === 'closed') return 'over';
  switch (move.type) {
    case 'start':
      return isBattle(state) ? 'stale' : (refusalToStart(state, move.by) ?? startBattle(state, seed));
    case 'enter':
    case 'join':
    case 'add-computer':
    case 'remove-computer':
    case 'turn-length':
      return isBattle(state) ? 'stale' : playLobby(state, move, seed);
    case 'aim':
    case 'fire':
      return isBattle(state) ? playBattle(state, move) : 'stale';
    default:
      return isBattle(state) ? playBattle(state, move) : playLobby(state, move, seed);
  }
}

function stage({ phase }: Smash): Stage {
  if (phase === 'intro' || phase === 'lobby') return 'gathering';
  return phase === 'aiming' || phase === 'flying' ? 'playing' : 'over';
}

function clock(state: Smash): Clock | undefined {
  if (stage(state) === 'over') return undefined;
  if (!isBattle(state)) return { id: `lobby ${state.moves}`, ms: IDLE_LIMIT_MS };
  if (state.phase === 'flying') return { id: `shot ${state.turn}`, ms: SHOT_MS + LINGER_MS };
  const id = `turn ${state.turn}`;
  if (gunner(state).player.isComputer) return { id, ms: COMPUTER_TURN_MS };
  return { id, ms: state.turnSeconds * 1000, graceMs: GRACE_MS, isTurn: true };
}

function holds(state: Smash): Hold[] {
  return stage(state) === 'playing' ? [{ name: 'smash', limit: 1 }] : [];
}

function players(state: Smash): readonly Player[] {
  if (isBattle(state)) return state.pumpkins.map(({ player }) => player);
  const seated = lobbyPlayers(state);
  return [...seated, ...state.invited.filter((player) => !isPlayer(seated, player))];
}

function leaving(state: Smash, player: Player): Leaving | undefined {
  if (stage(state) === 'over') return undefined;
  if (!isBattle(state)) return isPlayer(lobbyPlayers(state), player) ? 'withdraw' : undefined;
  if (standing(state.pumpkins).every((pumpkin) => pumpkin.player.id !== player.id)) return undefined;
  return isDecided(state) ? 'skip' : 'forfeit';
}

function outcome(state: Smash): readonly Placing[] | undefined {
  if (!isBattle(state) || !hasResult(state)) return undefined;
  return state.pumpkins.map((pumpkin) => ({
    player: pumpkin.player,
    place: placeOf(pumpkin, state.pumpkins),
    fighters: [],
  }));
}
