import { roundedScore, SCORE_DECIMALS, type ScoreKind } from '../../games/scoring.js';
import { decimal, signed } from '../../text/numbers.js';
import type { Translator } from '../../text/translator.js';

/** A game's leaderboard. */
export interface Board {
  readonly kind: string;
  readonly title: string;
  readonly score: ScoreKind;
  /** Its games take more than two, so coming second is not called a loss. */
  readonly hasPlaces?: true;
  /** The command that plays for it. */
  readonly command: string;
}

export interface Tally {
  readonly wins: number;
  readonly losses: number;
  readonly draws?: number;
  readonly beaten?: number;
  readonly faced?: number;
}

export function scoreText(t: Translator, { score: kind }: Board, score: number): string {
  if (kind === 'titles') return t('score.titles', { titles: score });
  return t(`score.${kind}`, {
    score: (kind === 'luck' ? signed : decimal)(t, roundedScore(kind, score), SCORE_DECIMALS[kind]),
  });
}

export function tallyText(
  t: Translator,
  { hasPlaces }: Board,
  { wins, losses, draws = 0, beaten = 0, faced = 0 }: Tally,
): string {
  // Against one other at a time, a place is a win or a loss.
  return hasPlaces && faced > wins + losses + draws
    ? t('score.places', { wins, games: wins + losses + draws, beaten, faced })
    : t('score.tally', { wins, losses, draws });
}

/** A score, whether it is provisional, and the games behind it. */
export function standingText(
  t: Translator,
  board: Board,
  row: Tally & { score: number; is_provisional: number },
): string {
  const score = scoreText(t, board, row.score) + (row.is_provisional ? ` ${t('score.provisional')}` : '');
  return board.score === 'titles' ? score : `${score} · ${tallyText(t, board, row)}`;
}
