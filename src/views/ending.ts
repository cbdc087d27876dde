import type { APIButtonComponentWithCustomId as Button } from 'discord.js';
import { button, buttons } from './controls.js';
import type { Row, ShownMatch } from './page.js';

/** Play again stays in place, greyed, once it has been pressed, so that a second tap lands on nothing. */
export function endingRows(
  command: string,
  { id, sequelId, isExited }: ShownMatch<object>,
  before: readonly Button[] = [],
): Row[] {
  if (isExited) return [];
  const again = button('Play again', [command, 'again', id], 'main', sequelId !== null);
  return [buttons(...before, again, button('Exit', [command, 'exit', id]))];
}
