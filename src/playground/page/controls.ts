import { html, nothing, type TemplateResult } from 'lit';
import type { ShownMessage } from '../protocol.js';
import type { Button, Row, Select } from '../stand-in/limits.js';
import { controlEmoji } from './emoji.js';
import { selectMenu } from './select-menu.js';
import type { Session } from './session.js';

const STYLES = { 1: 'primary', 2: 'secondary', 3: 'success', 4: 'danger' };

export function rowView(session: Session, message: ShownMessage, { components }: Row): TemplateResult {
  const draw = (control: Button | Select): TemplateResult =>
    'options' in control ? selectView(session, message, control) : buttonView(session, message, control);
  return html`<div class="row">${components.map(draw)}</div>`;
}

/** A locked button is not `disabled`, which would take the keyboard's focus from it. */
function buttonView(session: Session, message: ShownMessage, button: Button): TemplateResult {
  const { style, label, emoji, custom_id, disabled } = button;
  const pending = session.pending.get(message.id);
  const press = ({ detail: clicks, currentTarget }: MouseEvent): void => {
    // After a click with the mouse, Space and Enter stay shortcuts and do not press this button again.
    if (clicks > 0) (currentTarget as HTMLElement).blur();
    void session.press(message, custom_id);
  };
  return html`<button class="button ${STYLES[style]}" ?disabled=${disabled} aria-disabled=${pending !== undefined || nothing}
    aria-busy=${pending === custom_id || nothing} @click=${press}>${controlEmoji(emoji)}<span class="label">${label}</span></button>`;
}

function selectView(session: Session, message: ShownMessage, select: Select): TemplateResult {
  return selectMenu({
    select,
    chosen: session.chosenIn(message, select.custom_id) ?? select.options.find((option) => option.default)?.value,
    isLocked: session.pending.has(message.id),
    choose: (value) => void session.press(message, select.custom_id, value),
  });
}
