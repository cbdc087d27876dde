import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import type { ShownMessage } from '../protocol.js';
import { icon } from './icons.js';
import { messageView } from './message.js';
import type { Session } from './session.js';
import { welcomeView } from './welcome.js';

/** How far up the page must be scrolled before it offers the way back. */
const AWAY_PX = 200;
const FLASH = [{ background: '#5865f233' }, { background: 'transparent' }];
const FLASH_MS = 2000;

/** A message is drawn again only when it changes, so the page can keep them all. */
export function channelView(session: Session): unknown {
  const draw = (message: ShownMessage): unknown =>
    guard([message, session.pending.get(message.id)], () => messageView(session, message));
  const messages = [...(session.messages?.values() ?? [])];
  const list = (): TemplateResult =>
    html`<div class="messages" role="log" aria-label="Messages">${repeat(messages, ({ id }) => id, draw)}</div>`;
  const isEmpty = session.messages?.size === 0;
  return keyed(
    session,
    html`<div class="channel">
      <main class=${isEmpty ? 'empty' : ''} @scroll=${markIfAway}>${isEmpty ? welcomeView(session) : list()}</main>
      <button class="present" @click=${showNewest}>Jump to present${icon('down')}</button>
    </div>`,
  );
}

/** The list is laid out from its end, so that is where it scrolls from. */
export function showNewest(): void {
  document.querySelector('main')?.scrollTo({ top: 0 });
}

/** False if there is no such message. */
export function showMessage(id: string): boolean {
  const message = document.getElementById(id);
  message?.scrollIntoView();
  message?.animate(FLASH, FLASH_MS);
  return message !== null;
}

function markIfAway({ currentTarget }: Event): void {
  const main = currentTarget as HTMLElement;
  main.toggleAttribute('data-away', main.scrollTop < -AWAY_PX);
}
