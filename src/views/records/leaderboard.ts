import * as z from 'zod/mini';
import type { Player } from '../../games/players.js';
import { lines } from '../../text/lists.js';
import type { Translator } from '../../text/translator.js';
import { pageTurner } from '../components.js';
import { defineControls, numberArg } from '../controls.js';
import { COLOURS, type Page } from '../page.js';
import { nameOf, shortened } from '../user-text.js';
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
  readonly season: number;
  /** Newest first. */
  readonly podiums: readonly { readonly season: number; readonly place: number; readonly name: string }[];
  readonly page: number;
  readonly hasNext: boolean;
  readonly rows: readonly (Entry & { readonly player: Player })[];
  readonly asker: Player;
  readonly own: Entry | undefined;
  readonly isRemoved: boolean;
}

export const PAGE_SIZE = 10;

/** Ten can share a podium. */
const PODIUM_NAME_LENGTH = 16;
const MEDALS = ['🥇', '🥈', '🥉'];

export function placeMark(place: number): string {
  return MEDALS[place - 1] ?? `\`${place}\``;
}

export function leaderboardPage(t: Translator, leaderboard: Leaderboard): Page {
  const { board, season, page, hasNext, rows, asker, own, isRemoved } = leaderboard;
  const { kind, title, score, command } = board;
  const entries = rows.map(
    (row) => `${placeMark(row.place)} **${nameOf(t, row.player)}** · ${standingText(t, board, row)}`,
  );
  const yours = own
    ? t('leaderboard.own', { name: nameOf(t, asker), place: own.place, score: scoreText(t, board, own.score) })
    : isRemoved
      ? t('leaderboard.removed', { name: nameOf(t, asker) })
      : t('leaderboard.get-on', { command, score });
  const embed = {
    title: t('leaderboard.title', { game: title, score }),
    description: lines(
      `-# ${t('leaderboard.season', { season })}`,
      ...(rows.length > 0 ? [...entries, ''] : [t('leaderboard.empty')]),
      yours,
      ...podiumLines(t, leaderboard),
    ),
    footer: { text: `${t('leaderboard.page', { page: page + 1 })} · ${t(`leaderboard.meaning.${score}`)}` },
    color: COLOURS.victory,
  };
  return {
    embeds: [embed],
    rows: pageTurner(t, (to) => LEADERBOARD.page({ game: kind, asker: asker.id, page: to }), page, hasNext),
  };
}

function podiumLines(t: Translator, { podiums }: Leaderboard): string[] {
  const seasons = [...new Set(podiums.map(({ season }) => season))].map((season) => {
    const best = podiums.filter((row) => row.season === season);
    return `${t('leaderboard.season', { season })}: ${best.map(({ place, name }) => `${placeMark(place)} ${nameOf(t, { id: '', name: shortened(name, PODIUM_NAME_LENGTH) })}`).join(' ')}`;
  });
  return seasons.length > 0 ? ['', `**${t('leaderboard.past')}**`, ...seasons] : [];
}
