import type { Button } from '../stand-in/limits.js';
import type { Session } from './session.js';

const MARKS = new Map([
  ['ArrowLeft', '◀'],
  ['ArrowRight', '▶'],
  [' ', 'Fire'],
  ['Enter', 'Enter'],
]);
/** A held key presses no faster than a finger could. */
const REPEAT_MS = 200;
let lastPressAt = 0;

/**
 * Presses the button that carries the key's mark, on the newest message that has one.
 * Among several, the key alone takes the one with the second fewest marks, and with Shift the fewest.
 */
export function pressByKey(session: Session, event: KeyboardEvent): void {
  const mark = MARKS.get(event.key);
  const isTyping = event.target instanceof HTMLInputElement && event.target.value !== '';
  if (!mark || isTyping || session.modal || event.defaultPrevented) return;
  for (const message of [...(session.messages?.values() ?? [])].reverse()) {
    const marked = message.components
      .flatMap((row) =>
        row.components.filter((control): control is Button => 'label' in control && control.label.includes(mark)),
      )
      .sort((a, b) => a.label.split(mark).length - b.label.split(mark).length);
    const button = marked[event.shiftKey ? 0 : 1] ?? marked[0];
    if (!button) continue;
    event.preventDefault();
    if (button.disabled || (event.repeat && event.timeStamp - lastPressAt < REPEAT_MS)) return;
    lastPressAt = event.timeStamp;
    void session.press(message, button.custom_id);
    return;
  }
}
