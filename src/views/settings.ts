import type { FightStyle } from '../games/combat/style.js';
import { languageName } from '../text/languages.js';
import { lines } from '../text/lists.js';
import type { Translator } from '../text/translator.js';
import { ROUND_MS } from './combat/rounds.js';
import { COLOURS, type Page } from './page.js';

export function settingsPage(
  t: Translator,
  { pace, rounds }: FightStyle,
  language: string | null,
  isChanged: boolean,
): Page {
  const description = lines(
    t('settings.pace', { pace, seconds: ROUND_MS[pace] / 1000 }),
    t('settings.rounds', { rounds }),
    language ? t('settings.language', { language: languageName(language) ?? language }) : t('settings.no-language'),
    '',
    t(isChanged ? 'settings.applies' : 'settings.how'),
  );
  return { embeds: [{ title: t(isChanged ? 'settings.saved' : 'settings.title'), description, color: COLOURS.calm }] };
}
