import { lines } from '../text/lists.js';
import type { Translator } from '../text/translator.js';
import { COLOURS, type Page } from './page.js';

/** A command as `/help` lists it. */
export interface Listed {
  readonly usage: string;
  readonly description: string;
}

export function helpPage(t: Translator, games: readonly Listed[], others: readonly Listed[]): Page {
  const list = (commands: readonly Listed[]): string =>
    lines(...commands.map(({ usage, description }) => `\`${usage}\` ${description}`));
  const fields = [
    { name: t('help.play'), value: list(games) },
    { name: t('help.manage'), value: list(others) },
    { name: t('help.rules-title'), value: t('help.rules') },
    { name: t('help.stored-title'), value: t('help.stored') },
  ];
  return { embeds: [{ title: t('help.title'), fields, color: COLOURS.calm }] };
}
