import type { Rules } from '../games/rules.js';
import type { Database } from '../store/schema.js';
import type { Change } from './match.js';

/** What storing a match needs to know of its game. */
export interface StoredGame<State extends object = object, Move = never, Reason extends string = string> {
  readonly rules: Rules<State, Move, Reason>;
  /** For a game with records of its own. It runs in each change's transaction, which a reason undoes. */
  record?(db: Database, change: Change<State>): Promise<Reason | undefined>;
}

export function gameOf<Game extends StoredGame>(games: readonly Game[], { kind }: { kind: string }): Game {
  const game = games.find(({ rules }) => rules.kind === kind);
  if (!game) throw new Error(`No game is of the kind ${kind}`);
  return game;
}
