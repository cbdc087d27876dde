import { oneOf, seededDice } from '../dice.js';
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
  readonly phase: 'fighting' | 'finished';
  readonly bout: Bout;
  /** One watcher who chose both fighters, or two players with a fighter each. */
  readonly players: readonly [Player] | Pair<Player>;
}

export type Duel = ((Invitation | Withdrawn) & Terms) | Fought;

export type DuelMove = InvitationMove | { type: 'skip'; by: Player };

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

/** After a fight that nobody played in, anyone may ask for the next. */
export function mayMoveOn({ players }: Fought, player: Player): boolean {
  return players.length === 1 || isPlayer(players, player);
}

export const duel: Game<Duel, DuelMove> = { kind: 'duel', play, stage, clock, holds, players, leaving, outcome };

function play(state: Duel, move: DuelMove | CommonMove, seed: string): Duel | Refusal {
  if (isFought(state)) return playFought(state, move);
  if (state.phase === 'withdrawn') return 'over';
  if (move.type === 'skip') return 'stale';
  const answer = answerInvitation(state, move);
  if (typeof answer === 'string') return answer;
  const terms = { showing: state.showing, score: state.score };
  if (answer.phase !== 'accepted') return { ...answer, ...terms };
  const fighters = bySide((side) => answer.picks[side] ?? oneOf(seededDice(seed, 'computer'), FIGHTER_IDS));
  return begin(answer.players, { fighters, seed }, terms);
}

function playFought(state: Fought, move: DuelMove | CommonMove): Duel | Refusal {
  if ('by' in move && !isPlayer(state.players, move.by)) return move.type === 'pick' ? 'seat-taken' : 'not-a-player';
  switch (move.type) {
    case 'timeout':
    case 'abandon':
    case 'leave':
    case 'skip':
      return state.phase === 'fighting' ? { ...state, phase: 'finished' } : 'over';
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

function holds({ phase }: Duel): Hold[] {
  return phase === 'fighting' ? [{ name: 'duel', limit: 1 }] : [];
}

function leaving(state: Duel, player: Player): Leaving | undefined {
  if (stage(state) === 'over' || !isPlayer(players(state), player)) return undefined;
  return isFought(state) ? 'skip' : 'withdraw';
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
