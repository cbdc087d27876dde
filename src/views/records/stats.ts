import type { APIEmbedField } from 'discord.js';
import { FIGHTER_IDS } from '../../games/combat/roster.js';
import { optionNamed } from '../../games/lists.js';
import type { Player } from '../../games/players.js';
import { lines, listed } from '../../text/lists.js';
import { percent } from '../../text/numbers.js';
import type { Translator } from '../../text/translator.js';
import { fighterName } from '../combat/fighters.js';
import { COLOURS, type Page } from '../page.js';
import { nameOf } from '../user-text.js';
import { type Board, scoreText, standingText, type Tally, tallyText } from './scores.js';

type OfGame<Row> = Row & { readonly game: string };

export interface Profile {
  readonly player: Player;
  readonly ranked: readonly OfGame<
    Tally & {
      readonly streak: number;
      readonly score: number;
      readonly is_provisional: number;
      readonly isCurrent: boolean;
    }
  >[];
  readonly againstComputer: readonly OfGame<Tally>[];
  /** From the games that keep their own records. */
  readonly ownFields: readonly APIEmbedField[];
  readonly favourite: { readonly fighter: string; readonly uses: number } | undefined;
  readonly upset: { readonly fighter: string; readonly opponent: string; readonly chance: number } | undefined;
  /** The asker's games against this player. Undefined when they ask about themselves. */
  readonly headToHead: readonly OfGame<Tally>[] | undefined;
}

export function statsPage(t: Translator, boards: readonly Board[], profile: Profile): Page {
  const { player, ranked, againstComputer, headToHead } = profile;
  const name = nameOf(t, player);
  const inOrder = <Row extends { game: string }>(rows: readonly Row[]): [Board, Row][] =>
    boards.flatMap((board) => rows.filter(({ game }) => game === board.kind).map((row): [Board, Row] => [board, row]));
  const tallies = (rows: readonly OfGame<Tally>[]): string =>
    lines(...inOrder(rows).map(([board, tally]) => `${board.title}: ${tallyText(t, board, tally)}`));
  const fields = [
    ...inOrder(ranked).map(([board, row]) => ({
      name: board.title,
      value: lines(...recordLines(t, board, row)),
    })),
    ...profile.ownFields,
    ...fighterFields(t, profile),
    ...(againstComputer.length > 0 ? [{ name: t('stats.against-computer'), value: tallies(againstComputer) }] : []),
  ];
  const embed = { title: `📊 ${name}`, color: COLOURS.calm };
  if (fields.length === 0) {
    const commands = listed(
      t,
      boards.map(({ command }) => `\`/${command}\``),
    );
    return { embeds: [{ ...embed, description: t('stats.empty', { commands }) }] };
  }
  if (headToHead)
    fields.push({ name: t('stats.against', { name }), value: tallies(headToHead) || t('stats.never-met') });
  return { embeds: [{ ...embed, fields }] };
}

/** Totals are for all time, and a rating or luck is this season's. */
function recordLines(t: Translator, board: Board, row: Profile['ranked'][number]): (string | false)[] {
  if (board.score === 'titles') return [scoreText(t, board, row.wins)];
  return [row.isCurrent ? standingText(t, board, row) : tallyText(t, board, row), streakText(t, row.streak)];
}

function fighterFields(t: Translator, { favourite, upset }: Profile): APIEmbedField[] {
  const named = (stored: string): string => {
    const id = optionNamed(FIGHTER_IDS, stored);
    return id ? fighterName(t, id) : stored;
  };
  const fields = [
    favourite && {
      name: t('stats.favourite-title'),
      value: t('stats.favourite', { fighter: named(favourite.fighter), uses: favourite.uses }),
    },
    upset && {
      name: t('stats.upset-title'),
      value: t('stats.upset', {
        fighter: named(upset.fighter),
        opponent: named(upset.opponent),
        chance: percent(t, upset.chance),
      }),
    },
  ];
  return fields.filter((field) => field !== undefined);
}

function streakText(t: Translator, streak: number): string | false {
  return streak !== 0 && t(streak > 0 ? 'stats.win-streak' : 'stats.loss-streak', { games: Math.abs(streak) });
}
