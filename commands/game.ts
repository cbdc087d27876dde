import type { APIEmbedField } from 'discord.js';
import type { Request } from '../src/discord/command.js';
import type { Player } from '../src/games/players.js';
import type { StoredGame } from '../src/matches/stored-game.js';
import type { Translator } from '../src/text/translator.js';
import type { Frame, Page, ShownMatch } from '../src/views/page.js';
import type { Board } from '../src/views/records/scores.js';
import type { Command, Services } from './command.js';

/** All that the bot knows of one game. `/stop`, `/forget`, records and restarts follow from it. */
export interface Game<State extends object = object, Move = never, Reason extends string = string>
  extends StoredGame<State, Move, Reason> {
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
  /** With records of its own, it shows them itself: a page of its board, and a field of someone's `/stats`. */
  ownBoard?(request: Request, services: Services, page: number): Promise<Page>;
  ownStats?(request: Request, services: Services, player: Player): Promise<APIEmbedField | undefined>;
  /** Slow work that is better done in the background than in its first match. */
  warmUp?(): Promise<void>;
}

export function boardsOf(t: Translator, games: readonly Game[]): Board[] {
  return games.flatMap(({ rules, board }) => (board ? [{ kind: rules.kind, ...board(t) }] : []));
}

export function leavingCostOf(t: Translator, game: Game): string {
  return game.leavingCost?.(t) ?? t('stop.confirm', { game: game.name(t) });
}
