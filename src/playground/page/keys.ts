import type { Button } from '../stand-in/limits.js';
import { messageBox } from './message-box.js';
import type { Session } from './session.js';

const MARKS = new Map([
  ['ArrowLeft', /◀/g],
  ['ArrowRight', /▶/g],
  [' ', /🔥|\bFire\b/g],
  ['Enter', /\bEnter\b/g],
]);
/** A held key presses no faster than a finger could. */
const REPEAT_MS = 200;
let lastPressAt = 0;

/**
 * Presses the button that carries the key's mark, on the newest message that has one.
 * Among several, the key alone takes the one with the second fewest marks, and with Shift the fewest.
 */
export function pressByKey(session: Session, event: KeyboardEvent): void {
  if (session.modal || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key === '/') messageBox.focus();
  const mark = MARKS.get(event.key);
  if (!mark || isForTarget(event)) return;
  const marksOn = ({ emoji, label }: Button): number => `${emoji?.name ?? ''} ${label}`.match(mark)?.length ?? 0;
  for (const message of [...(session.messages?.values() ?? [])].reverse()) {
    const marked = message.components
      .flatMap((row) =>
        row.components.filter((control): control is Button => 'label' in control && marksOn(control) > 0),
      )
      .sort((a, b) => marksOn(a) - marksOn(b));
    const button = marked[event.shiftKey ? 0 : 1] ?? marked[0];
    if (!button) continue;
    event.preventDefault();
    if (button.disabled || (event.repeat && event.timeStamp - lastPressAt < REPEAT_MS)) return;
    lastPressAt = event.timeStamp;
    void session.press(message, button.custom_id);
    return;
  }
}

/** True if the focused element has its own use for the key. */
function isForTarget({ target, key }: KeyboardEvent): boolean {
  if (target instanceof HTMLInputElement) return target.value !== '';
  const owners = key.startsWith('Arrow') ? 'select, [aria-expanded="true"]' : 'select, button, a';
  return target instanceof Element && target.matches(owners);
}
