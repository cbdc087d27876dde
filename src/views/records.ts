import type { APIEmbedField } from 'discord.js';
import { FIGHTER_IDS, fighterName } from '../games/duel/roster.js';
import { GAME_KINDS, type GameKind, type Player } from '../games/game.js';
import { optionNamed } from '../games/lists.js';
import { pageTurner } from './controls.js';
import { COLOURS, type Page } from './page.js';
import { count, lines, nameOf, number, percent } from './text.js';

interface Tally {
  readonly game: string;
  readonly wins: number;
  readonly losses: number;
  readonly draws?: number;
}

interface Standing extends Tally {
  readonly streak: number;
  readonly score: number;
}

export interface Profile {
  readonly player: Player;
  readonly ranked: readonly Standing[];
  readonly againstComputer: readonly Tally[];
  readonly favourite: { readonly fighter: string; readonly uses: number } | undefined;
  readonly upset: { readonly fighter: string; readonly opponent: string; readonly chance: number } | undefined;
  /** The asker's games against this player. Undefined when they ask about themselves. */
  readonly headToHead: readonly Tally[] | undefined;
}

export interface Leaderboard {
  readonly game: GameKind;
  readonly page: number;
  readonly hasNext: boolean;
  readonly rows: readonly (Standing & { readonly place: number; readonly player: Player })[];
  readonly asker: Player;
  readonly own: (Standing & { readonly place: number }) | undefined;
}

const BOARD_TITLES: Record<GameKind, string> = { series: 'Series', smash: 'Pumpkin Smash', duel: 'Duels' };
const STARTED_BY: Record<GameKind, string> = { series: '`/series`', smash: '`/smash`', duel: '`/challenge`' };
const MEDALS = ['🥇', '🥈', '🥉'];

export function statsPage({ player, ranked, againstComputer, favourite, upset, headToHead }: Profile): Page {
  const title = `📊 ${nameOf(player)}`;
  const fields = [
    ...inGameOrder(ranked).map(([game, row]) =>
      field(BOARD_TITLES[game], lines(`${scoreText(game, row)} · ${tallyText(row)}`, streakText(row.streak))),
    ),
    favourite && field('Favourite fighter', `${labelOf(favourite.fighter)}, fielded ${count(favourite.uses, 'time')}`),
    upset &&
      field(
        'Biggest upset',
        `${labelOf(upset.fighter)} beat ${labelOf(upset.opponent)} with a ${percent(upset.chance)} chance`,
      ),
    againstComputer.length > 0 && field('Against the computer (unranked)', talliesText(againstComputer)),
  ].filter((entry) => typeof entry === 'object');
  if (fields.length === 0) {
    const description =
      'No games on record here yet. `/series`, `/challenge` and `/smash` all count; a `/duel` is only for watching.';
    return { embeds: [{ title, description, color: COLOURS.calm }] };
  }
  if (headToHead)
    fields.push(
      field(`You against ${nameOf(player)}`, talliesText(headToHead) || 'No games yet. Name them in `/series`.'),
    );
  return { embeds: [{ title, fields, color: COLOURS.calm }] };
}

export function leaderboardPage({ game, page, hasNext, rows, asker, own }: Leaderboard): Page {
  const entries = rows.map(
    (row) =>
      `${MEDALS[row.place - 1] ?? `\`${row.place}\``} **${nameOf(row.player)}** · ${scoreText(game, row)} · ${tallyText(row)}`,
  );
  const start = `Finish a ${STARTED_BY[game]} game against another person`;
  const yours = own
    ? `${nameOf(asker)} is in place **${own.place}** with ${scoreText(game, own)}.`
    : `${start} to get on the board.`;
  const meaning =
    game === 'duel'
      ? 'Luck is wins above what the exact odds expect.'
      : 'Ratings start at 1000. Five games a day between the same people move them.';
  const embed = {
    title: `🏆 Leaderboard: ${BOARD_TITLES[game]}${game === 'duel' ? ', by luck' : ''}`,
    description: rows.length > 0 ? lines(...entries, '', yours) : `Nobody is here yet. ${start} to take first place.`,
    footer: { text: `Page ${page + 1} · ${meaning}` },
    color: COLOURS.victory,
  };
  return { embeds: [embed], rows: pageTurner(['leaderboard', 'page', game, asker.id], page, hasNext) };
}

/** How many steps of a score are told apart in one point. */
export function scoreSteps(game: GameKind): number {
  return game === 'duel' ? 100 : 1;
}

function scoreText(game: GameKind, { score }: Standing): string {
  if (game !== 'duel') return `rating **${number(Math.round(score))}**`;
  const luck = Math.round(score * scoreSteps(game)) / scoreSteps(game);
  return `luck **${luck < 0 ? '−' : '+'}${Math.abs(luck).toFixed(2)}**`;
}

function tallyText({ wins, losses, draws }: Tally): string {
  return `${wins} won, ${losses} lost${draws ? `, ${draws} drawn` : ''}`;
}

function talliesText(tallies: readonly Tally[]): string {
  return lines(...inGameOrder(tallies).map(([game, tally]) => `${BOARD_TITLES[game]}: ${tallyText(tally)}`));
}

function streakText(streak: number): string | false {
  return streak !== 0 && `Streak: ${streak > 0 ? count(streak, 'win') : count(-streak, 'loss', 'losses')}`;
}

function inGameOrder<Row extends Tally>(rows: readonly Row[]): [GameKind, Row][] {
  return GAME_KINDS.flatMap((game) =>
    rows.filter((row) => row.game === game).map((row): [GameKind, Row] => [game, row]),
  );
}

function labelOf(fighter: string): string {
  const id = optionNamed(FIGHTER_IDS, fighter);
  return id ? fighterName(id) : fighter;
}

function field(name: string, value: string): APIEmbedField {
  return { name, value };
}
