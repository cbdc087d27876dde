import type { Player } from '../games/players.js';
import type { Translator } from '../text/translator.js';
import { mentioning } from './markup.js';
import type { Page } from './page.js';

export function gameIsBack(t: Translator, players: readonly Player[]): Page {
  const { names, mentions } = mentioning(players);
  return { content: t('notice.game-is-back', { names }), mentions };
}

/** For players who may have looked away while their game waited to begin. */
export function gameIsOn(t: Translator, players: readonly Player[], link: string): Page {
  const { names, mentions } = mentioning(players);
  return { content: t('notice.game-is-on', { names, link }), mentions };
}
