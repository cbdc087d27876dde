import { decimal, signed } from '../../text/numbers.js';
import type { Translator } from '../../text/translator.js';

/** A game's leaderboard. */
export interface Board {
  readonly kind: string;
  readonly title: string;
  /** A rating, or wins above what the exact odds expect. */
  readonly score: 'rating' | 'luck';
  /** The command that plays for it. */
  readonly command: string;
}

export interface Tally {
  readonly wins: number;
  readonly losses: number;
  readonly draws?: number;
}

const DECIMALS = { rating: 0, luck: 2 };

/** How many steps of a score are told apart in one point. */
export function scoreSteps({ score }: Board): number {
  return 10 ** DECIMALS[score];
}

export function scoreText(t: Translator, board: Board, score: number): string {
  const shown = Math.round(score * scoreSteps(board)) / scoreSteps(board) + 0;
  const format = board.score === 'luck' ? signed : decimal;
  return t(`score.${board.score}`, { score: format(t, shown, DECIMALS[board.score]) });
}

export function tallyText(t: Translator, { wins, losses, draws = 0 }: Tally): string {
  return t('score.tally', { wins, losses, draws });
}
