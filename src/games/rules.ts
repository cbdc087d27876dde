import type { Player } from './players.js';

export type Stage = 'inviting' | 'gathering' | 'playing' | 'over';

/** A forfeit before this bout or round moves no rating but the leaver's. */
export const FIRST_RATED_ROUND = 3;

export const IDLE_LIMIT_MS = 5 * 60_000;

export interface Clock {
  /** The clock starts again when this changes, and runs on through any move that keeps it. */
  readonly id: string;
  readonly ms: number;
  /** Added to the time that players are shown, to cover the trip to Discord and back. */
  readonly graceMs?: number;
  /** A player loses something if it runs out. */
  readonly isTurn?: boolean;
}

/** Something that only so many games in a channel may have at once. */
export interface Hold {
  readonly name: string;
  readonly limit: number;
}

/** What leaving does: ends the showing of dice already rolled, gives up an invitation or a seat, or costs a loss. */
export type Leaving = 'skip' | 'withdraw' | 'forfeit';

/**
 * Every game takes these. `abandon` ends a game early, and what the dice have decided stands.
 * Players who are already out keep their loss, unless a moderator voids the game.
 */
export type CommonMove = { type: 'timeout' } | { type: 'abandon'; isVoid?: true } | { type: 'leave'; by: Player };

/** Why any game may refuse a move. A game adds reasons of its own. */
export const COMMON_REASONS = ['over', 'stale', 'not-a-player', 'knocked-out', 'host-only'] as const;
export type CommonReason = (typeof COMMON_REASONS)[number];

export interface Placing {
  readonly player: Player;
  /** 1 is best. Players who tie share a place. */
  readonly place: number;
  /** The fighters that this player fielded. */
  readonly fighters: readonly string[];
  /** The least likely fight that this player won. */
  readonly upset?: { readonly fighter: string; readonly opponent: string; readonly chance: number } | undefined;
  /** How the result is scored. `chance` is the exact chance of winning, in a game of luck alone. */
  readonly score:
    | { readonly kind: 'rating'; readonly isEarlyForfeit: boolean }
    | { readonly kind: 'luck'; readonly chance: number }
    | { readonly kind: 'titles' };
}

/** Rules are pure: a state is plain JSON, and all chance and time come with the move. */
export interface Rules<State extends object = object, Move = never, Reason extends string = string> {
  /** Stored with each match, so it never changes. */
  readonly kind: string;
  /** Nobody can lose anything in it, so a moderator who plays may still end it, and a pause pings nobody. */
  readonly isFriendly?: true;
  /** Throws unless a stored value is a state. */
  readonly shape: { parse(stored: unknown): State };
  /** `seed` is fresh for each move. `now` is in epoch milliseconds. */
  play(state: State, move: Move | CommonMove, seed: string, now: number): State | Reason | CommonReason;
  /** The state to keep instead, if the move led to one whose holds are taken. Without it, the move is refused. */
  wait?(state: State, move: Move | CommonMove, now: number): State | undefined;
  stage(state: State): Stage;
  /** How long the next move may take. Undefined if there is no limit, or no next move. */
  clock(state: State): Clock | undefined;
  holds(state: State): readonly Hold[];
  /** Everyone whom the state names. */
  players(state: State): readonly Player[];
  /** Undefined for someone who is not in the game, or no longer. */
  leaving(state: State, player: Player): Leaving | undefined;
  /** Defined from the moment the deciding dice are rolled. A game that keeps no record never has one. */
  outcome(state: State): readonly Placing[] | undefined;
}
