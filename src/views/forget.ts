import type { Translator } from '../text/translator.js';
import { confirmRow } from './components.js';
import { defineControls } from './controls.js';
import type { Page } from './page.js';

export const FORGET = defineControls('forget', { confirm: {}, cancel: {} });

export function forgetQuestion(t: Translator): Page {
  return { content: t('forget.question'), rows: [confirmRow(t, FORGET.confirm({}), FORGET.cancel({}))] };
}
