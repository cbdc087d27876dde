import * as z from 'zod/mini';
import type { Player } from '../../games/players.js';
import { lines } from '../../text/lists.js';
import type { Translator } from '../../text/translator.js';
import { pageTurner } from '../components.js';
import { defineControls, numberArg } from '../controls.js';
import { COLOURS, type Page } from '../page.js';
import { nameOf } from '../user-text.js';
import { type Board, scoreText, standingText, type Tally } from './scores.js';

export const LEADERBOARD = defineControls('leaderboard', {
  page: { game: z.string(), asker: z.string(), page: numberArg },
});

interface Entry extends Tally {
  readonly place: number;
  readonly score: number;
  readonly is_provisional: number;
}

export interface Leaderboard {
  readonly board: Board;
  readonly page: number;
  readonly hasNext: boolean;
  readonly rows: readonly (Entry & { readonly player: Player })[];
  readonly asker: Player;
  readonly own: Entry | undefined;
}

const MEDALS = ['🥇', '🥈', '🥉'];

function placeMark(place: number): string {
  return MEDALS[place - 1] ?? `\`${place}\``;
}

export function leaderboardPage(t: Translator, { board, page, hasNext, rows, asker, own }: Leaderboard): Page {
  const { kind, title, score, command } = board;
  const entries = rows.map(
    (row) => `${placeMark(row.place)} **${nameOf(t, row.player)}** · ${standingText(t, board, row)}`,
  );
  const yours = own
    ? t('leaderboard.own', { name: nameOf(t, asker), place: own.place, score: scoreText(t, board, own.score) })
    : t('leaderboard.get-on', { command });
  const embed = {
    title: t('leaderboard.title', { game: title, score }),
    description: rows.length > 0 ? lines(...entries, '', yours) : t('leaderboard.empty', { command }),
    footer: { text: `${t('leaderboard.page', { page: page + 1 })} · ${t(`leaderboard.meaning.${score}`)}` },
    color: COLOURS.victory,
  };
  return {
    embeds: [embed],
    rows: pageTurner(t, (to) => LEADERBOARD.page({ game: kind, asker: asker.id, page: to }), page, hasNext),
  };
}
