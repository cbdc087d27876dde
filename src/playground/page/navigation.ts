import { html, type TemplateResult } from 'lit';
import type { Named, ShownChannel } from '../protocol.js';
import { titleOf, type Viewpoint } from './address.js';
import { avatarView } from './avatars.js';
import { icon } from './icons.js';
import type { Session } from './session.js';

type Switch = (change: Partial<Viewpoint>) => void;

/** On a phone it is a drawer, which the header opens. */
export function sidebarView({ setting, viewpoint }: Session, switchTo: Switch): TemplateResult {
  const channelView = (channel: ShownChannel): TemplateResult =>
    html`<button aria-label=${titleOf(channel)} aria-current=${channel === viewpoint.channel} @click=${() => switchTo({ channel })}>${channelLabel(channel)}</button>`;
  return html`<nav id="channels" aria-label="Channels" popover @click=${closeDrawer}>
    <strong>${setting.bot.name}</strong>
    <small>Server channels</small>${setting.channels.filter(({ isGroup }) => !isGroup).map(channelView)}
    <small>Group chat</small>${setting.channels.filter(({ isGroup }) => isGroup).map(channelView)}
  </nav>`;
}

export function headerView(session: Session, switchTo: Switch): TemplateResult {
  const { setting, viewpoint } = session;
  const userView = (user: Named): TemplateResult =>
    html`<button aria-pressed=${user === viewpoint.user} @click=${() => switchTo({ user })}>${avatarView(user)}${user.name}</button>`;
  return html`<header>
    <button class="drawer" aria-label="Channels" popovertarget="channels">${icon('menu')}<span>${titleOf(viewpoint.channel)}</span></button>
    <strong>${channelLabel(viewpoint.channel)}</strong>
    <small>Playing as</small>
    <div class="users" role="group" aria-label="Playing as">${setting.users.map(userView)}</div>
    ${languageView(session, switchTo)}
  </header>`;
}

function closeDrawer({ currentTarget }: Event): void {
  (currentTarget as HTMLElement).togglePopover(false);
}

function channelLabel({ name, isGroup }: ShownChannel): TemplateResult {
  return html`${icon(isGroup ? 'group' : 'hash')}${name}`;
}

/** The menu lies unseen over a two-letter code, since a language's name would not fit on a phone. */
function languageView({ setting: { languages }, viewpoint: { language } }: Session, switchTo: Switch): TemplateResult {
  const choose = ({ target }: Event): void => {
    switchTo({ language: languages[(target as HTMLSelectElement).selectedIndex] ?? language });
  };
  return html`<div class="language">
    <span aria-hidden="true">${language.id.slice(0, 2).toUpperCase()}</span>${icon('down')}
    <select aria-label="Language" title="Language" @change=${choose}>
      ${languages.map((one) => html`<option value=${one.id} .selected=${one === language}>${one.name}</option>`)}
    </select>
  </div>`;
}
