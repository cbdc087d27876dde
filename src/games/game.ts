export const GAME_KINDS = ['series', 'smash', 'duel'] as const;
export type GameKind = (typeof GAME_KINDS)[number];

/** A state holds a person's id and name only inside a `Player`, which is how they can be forgotten. */
export interface Player {
  readonly id: string;
  readonly name: string;
  readonly isComputer?: true;
}

export const COMPUTER: Player = { id: 'computer', name: 'Computer', isComputer: true };

/** Takes the place of someone who asked to be forgotten, in a game that goes on without them. */
export const FORGOTTEN: Player = { id: 'forgotten', name: 'Someone' };

export type Stage = 'inviting' | 'gathering' | 'playing' | 'over';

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

export type Refusal =
  | 'over'
  | 'stale'
  | 'moved-on'
  | 'unconfirmed'
  | 'not-a-player'
  | 'knocked-out'
  | 'not-your-turn'
  | 'not-your-menu'
  | 'host-only'
  | 'guest-only'
  | 'seat-taken'
  | 'fighter-spent'
  | 'avatar-taken'
  | 'no-avatar'
  | 'lobby-full'
  | 'no-computer'
  | 'too-few-players';

export interface Placing {
  readonly player: Player;
  /** 1 is best. Players who tie share a place. */
  readonly place: number;
  /** The fighters that this player fielded. */
  readonly fighters: readonly string[];
  /** The least likely fight that this player won. */
  readonly upset?: { readonly fighter: string; readonly opponent: string; readonly chance: number } | undefined;
  /** The exact chance of winning, in a game of luck alone. Without it the game is one of skill, and is rated. */
  readonly chance?: number;
}

/** A game is pure: its states are plain JSON, and all chance comes from the seed that each move is given. */
export interface Game<State extends object = object, Move = never> {
  readonly kind: GameKind;
  play(state: State, move: Move | CommonMove, seed: string): State | Refusal;
  stage(state: State): Stage;
  /** How long the next move may take. Undefined once the game is over. */
  clock(state: State): Clock | undefined;
  holds(state: State): readonly Hold[];
  /** Everyone whom the state names. */
  players(state: State): readonly Player[];
  /** Undefined for someone who is not in the game, or no longer. */
  leaving(state: State, player: Player): Leaving | undefined;
  /** Defined from the moment the deciding dice are rolled. A game that keeps no record never has one. */
  outcome(state: State): readonly Placing[] | undefined;
}

export function peopleAmong(players: readonly Player[]): Player[] {
  return players.filter(({ id, isComputer }) => !isComputer && id !== FORGOTTEN.id);
}

export function isPlayer(players: readonly Player[], person: Player): boolean {
  return players.some(({ id }) => id === person.id);
}
