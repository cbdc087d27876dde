import { daily } from '../../games/daily/daily.js';
import type { Player } from '../../games/players.js';
import { lines } from '../../text/lists.js';
import type { Translator } from '../../text/translator.js';
import { pageTurner } from '../components.js';
import type { Page } from '../page.js';
import { COLOURS } from '../page.js';
import { LEADERBOARD, placeMark } from '../records/leaderboard.js';
import { nameOf } from '../user-text.js';
import { costText, dailyTitle } from './daily.js';

export interface DailyEntry {
  readonly player: Player;
  readonly place: number;
  readonly cost: number;
}

interface DailyBoard {
  readonly day: number;
  readonly page: number;
  readonly hasNext: boolean;
  readonly rows: readonly DailyEntry[];
  readonly asker: Player;
  readonly own: DailyEntry | undefined;
  readonly isRemoved: boolean;
}

export function dailyBoardPage(t: Translator, { day, page, hasNext, rows, asker, own, isRemoved }: DailyBoard): Page {
  const name = nameOf(t, asker);
  const entries = rows.map(
    ({ place, player, cost }) => `${placeMark(place)} **${nameOf(t, player)}** · ${costText(t, cost)}`,
  );
  const yours = own ? t('daily.own-place', { name, place: own.place }) : t('daily.get-on');
  const description = lines(
    ...(rows.length > 0 ? [...entries, ''] : [t('leaderboard.empty')]),
    isRemoved ? t('leaderboard.removed', { name }) : yours,
  );
  const footer = { text: `${t('leaderboard.page', { page: page + 1 })} · ${t('daily.board-meaning')}` };
  return {
    embeds: [{ title: dailyTitle(t, day), description, footer, color: COLOURS.victory }],
    rows: pageTurner(t, (to) => LEADERBOARD.page({ game: daily.kind, asker: asker.id, page: to }), page, hasNext),
  };
}
