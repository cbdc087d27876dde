import type { Translator } from '../text/translator.js';
import { type Button, button, buttons } from './components.js';
import { type Controls, OF_MATCH } from './controls.js';
import type { Row, ShownMatch } from './page.js';

export const ENDING_CONTROLS = { again: OF_MATCH, exit: OF_MATCH };

/** Play again stays in place, greyed, once it has been pressed, so that a second tap lands on nothing. */
export function endingRows(
  t: Translator,
  controls: Controls<Record<keyof typeof ENDING_CONTROLS, { match: string }>>,
  { id: match, sequelId, isExited }: ShownMatch<object>,
  before: readonly Button[] = [],
): Row[] {
  if (isExited) return [];
  const again = button(t('button.play-again'), controls.again({ match }), 'main', sequelId !== null);
  return [buttons(...before, again, button(t('button.exit'), controls.exit({ match })))];
}
