import { oneOf, seededDice } from '../dice.js';
import {
  type Clock,
  type CommonMove,
  type Game,
  isPlayer,
  type Placing,
  type Player,
  type Refusal,
  type Stage,
} from '../game.js';
import { bySide, type Pair } from '../lists.js';
import { type Bout, replay } from './fight.js';
import {
  answerInvitation,
  type Invitation,
  type InvitationMove,
  invitationClock,
  invite,
  invited,
  type Withdrawn,
} from './invitation.js';
import { chanceOf } from './odds.js';
import type { Showing } from './pace.js';
import { placingAfter } from './placing.js';
import { FIGHTER_IDS } from './roster.js';

interface Terms {
  readonly showing: Showing;
  /** Earlier wins of each side, in a run of challenges between the same two. */
  readonly score: Pair<number>;
}

/** The dice are rolled when a fight begins: `fighting` only means that its rounds are still being shown. */
export interface Fought extends Terms {
  readonly phase: 'fighting' | 'finished' | 'exited';
  readonly bout: Bout;
  /** One watcher who chose both fighters, or two players with a fighter each. */
  readonly players: readonly [Player] | Pair<Player>;
}

export type Duel = ((Invitation | Withdrawn) & Terms) | Fought;

export type DuelMove =
  | InvitationMove
  | { type: 'skip'; by: Player }
  | { type: 'exit'; by: Player }
  /** The same as `exit`, but open to anyone after a fight that nobody played in. */
  | { type: 'move-on'; by: Player };

export function startExhibition(watcher: Player, bout: Bout, showing: Showing): Fought {
  return begin([watcher], bout, { showing, score: [0, 0] });
}

export function startChallenge(
  host: Player,
  guest: Player | null,
  showing: Showing,
  score: Pair<number> = [0, 0],
): Duel {
  return { ...invite(host, guest), showing, score };
}

export function isFought(state: Duel): state is Fought {
  return 'bout' in state;
}

export function scoreAfter({ score, bout }: Fought): Pair<number> {
  const { winner } = replay(bout);
  return bySide((side) => score[side] + (side === winner ? 1 : 0));
}

export function mayMoveOn({ players }: Fought, player: Player): boolean {
  return players.length === 1 || isPlayer(players, player);
}

export const duel: Game<Duel, DuelMove> = { kind: 'duel', play, stage, clock, players, outcome };

function play(state: Duel, move: DuelMove | CommonMove, seed: string): Duel | Refusal {
  if (isFought(state)) return playFought(state, move);
  if (state.phase === 'withdrawn') return 'over';
  if (move.type === 'skip' || move.type === 'exit' || move.type === 'move-on') return 'stale';
  const answer = answerInvitation(state, move);
  if (typeof answer === 'string') return answer;
  const terms = { showing: state.showing, score: state.score };
  if (answer.phase !== 'accepted') return { ...answer, ...terms };
  const fighters = bySide((side) => answer.picks[side] ?? oneOf(seededDice(seed, 'computer'), FIGHTER_IDS));
  return begin(answer.players, { fighters, seed }, terms);
}

function playFought(state: Fought, move: DuelMove | CommonMove): Duel | Refusal {
  if (state.phase === 'exited') return 'over';
  if ('by' in move && !(move.type === 'move-on' ? mayMoveOn(state, move.by) : isPlayer(state.players, move.by))) {
    return move.type === 'pick' ? 'seat-taken' : 'not-a-player';
  }
  switch (move.type) {
    case 'timeout':
    case 'abandon':
    case 'leave':
    case 'skip':
      return state.phase === 'fighting' ? { ...state, phase: 'finished' } : 'over';
    case 'exit':
    case 'move-on':
      return state.phase === 'finished' ? { ...state, phase: 'exited' } : 'stale';
    default:
      return 'stale';
  }
}

function begin(players: Fought['players'], bout: Bout, terms: Terms): Fought {
  return { phase: terms.showing.pace === 'instant' ? 'finished' : 'fighting', players, bout, ...terms };
}

function stage({ phase }: Duel): Stage {
  if (phase === 'inviting') return 'inviting';
  return phase === 'fighting' ? 'playing' : 'over';
}

function clock(state: Duel): Clock | undefined {
  if (state.phase === 'inviting') return invitationClock(state);
  // A clock starts once its state has been shown, so this one runs out as the last round falls due.
  return state.phase === 'fighting' ? { id: 'fight', ms: 0 } : undefined;
}

function players(state: Duel): readonly Player[] {
  return isFought(state) ? state.players : invited(state);
}

function outcome(state: Duel): readonly Placing[] | undefined {
  if (!isFought(state) || state.players.length === 1) return undefined;
  const { bout, players } = state;
  const { winner } = replay(bout);
  return bySide((side) => ({
    ...placingAfter([bout], players[side], side, winner),
    chance: chanceOf(bout.fighters, side),
  }));
}
