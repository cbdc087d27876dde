import type { Rules } from '../src/games/rules.js';
import type { Translator } from '../src/text/translator.js';
import type { Frame, ShownMatch } from '../src/views/page.js';
import type { Board } from '../src/views/records/scores.js';
import type { Command } from './command.js';

/** All that the bot knows of one game. `/stop`, `/forget`, records and restarts follow from it. */
export interface Game<State extends object = object, Move = never, Reason extends string = string> {
  readonly rules: Rules<State, Move, Reason>;
  readonly commands: readonly Command[];
  view(t: Translator, match: ShownMatch<State>): Frame;
  /** As a sentence names one such game. */
  name(t: Translator): string;
  /** Says what is wrong, then what to do next. */
  explain(t: Translator, reason: Reason): string;
  /** What leaving costs, if that is not a loss. */
  leavingCost?(t: Translator): string;
  /** Its leaderboard, if it has one. */
  board?(t: Translator): Omit<Board, 'kind'>;
  /** Slow work that is better done in the background than in its first match. */
  warmUp?(): Promise<void>;
}

export function gameOf(games: readonly Game[], { kind }: { kind: string }): Game {
  const game = games.find(({ rules }) => rules.kind === kind);
  if (!game) throw new Error(`No game is of the kind ${kind}`);
  return game;
}

export function boardsOf(t: Translator, games: readonly Game[]): Board[] {
  return games.flatMap(({ rules, board }) => (board ? [{ kind: rules.kind, ...board(t) }] : []));
}

export function leavingCostOf(t: Translator, game: Game): string {
  return game.leavingCost?.(t) ?? t('stop.confirm', { game: game.name(t) });
}
