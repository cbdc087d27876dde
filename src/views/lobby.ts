import type { Player } from '../games/players.js';
import type { Translator } from '../text/translator.js';
import { countdown } from './markup.js';
import { COLOURS, type Page } from './page.js';
import { nameOf } from './user-text.js';

/** Who may start a lobby's game, and until when. */
export function lobbyTerms(t: Translator, host: Player, deadline: number): string {
  return `-# ${t('lobby.who-starts', { host: nameOf(t, host) })} ${closingLine(t, deadline)}`;
}

export function closingLine(t: Translator, deadline: number): string {
  return t('lobby.closes', { deadline: countdown(deadline) });
}

export function closedLobbyPage(t: Translator, game: 'smash' | 'tournament', why: 'expired' | 'closed'): Page {
  const description = t(`lobby.${why}`, { command: game });
  return { embeds: [{ title: t(`${game}.title`), description, color: COLOURS.ended }] };
}
