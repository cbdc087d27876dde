import { lines } from '../text/lists.js';
import type { Translator } from '../text/translator.js';
import { button, buttons } from './components.js';
import { defineControls, numberArg } from './controls.js';
import { COLOURS, type Page } from './page.js';

export const HELP = defineControls('help', { page: { page: numberArg } });

/** A command as `/help` lists it. */
export interface Listed {
  readonly usage: string;
  readonly description: string;
}

/** The first page fits a phone's screen, and has all that a player needs to begin. */
export function helpPage(t: Translator, page: number, games: readonly Listed[], others: readonly Listed[]): Page {
  const list = (commands: readonly Listed[]): string =>
    lines(...commands.map(({ usage, description }) => `\`${usage}\` ${description}`));
  const fields = [
    { name: t('help.rules-title'), value: t('help.rules') },
    { name: t('help.one-channel-title'), value: t('help.one-channel') },
    { name: t('help.stored-title'), value: t('help.stored') },
  ];
  const isFirst = page === 0;
  return {
    embeds: [
      {
        title: t('help.title'),
        description: list(isFirst ? games : others),
        fields: isFirst ? [] : fields,
        color: COLOURS.calm,
      },
    ],
    rows: [buttons(button(t(isFirst ? 'help.more' : 'help.back'), HELP.page({ page: isFirst ? 1 : 0 })))],
  };
}
