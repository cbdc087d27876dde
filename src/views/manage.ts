import type { Translator } from '../text/translator.js';
import { confirmRow } from './components.js';
import { defineControls, numberArg } from './controls.js';
import type { Page } from './page.js';

export const MANAGE = defineControls('manage', { 'end-season': { season: numberArg }, cancel: {} });

export function newSeasonQuestion(t: Translator, season: number): Page {
  return {
    content: t('manage.season-question', { season, next: season + 1 }),
    rows: [confirmRow(t, MANAGE['end-season']({ season }), MANAGE.cancel({}))],
  };
}
