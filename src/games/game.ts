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

/** Only a game that is `playing` holds its channel. */
export type Stage = 'inviting' | 'gathering' | 'playing' | 'over';

export const IDLE_LIMIT_MS = 5 * 60_000;

export interface Clock {
  /** The clock starts again when this changes, and runs on through any move that keeps it. */
  readonly id: string;
  readonly ms: number;
  /** A player loses something if it runs out. */
  readonly isTurn?: boolean;
}

/**
 * Every game takes these. `abandon` ends a game early, and what the dice have decided stands.
 * Players who are already out keep their loss, unless a moderator voids the game.
 */
export type CommonMove = { type: 'timeout' } | { type: 'abandon'; isVoid?: true } | { type: 'leave'; by: Player };

export type Refusal =
  | 'over'
  | 'stale'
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
  players(state: State): readonly Player[];
  /** Defined from the moment the deciding dice are rolled. A game that keeps no record never has one. */
  outcome(state: State): readonly Placing[] | undefined;
}

export function isPlayer(players: readonly Player[], person: Player): boolean {
  return players.some(({ id }) => id === person.id);
}
