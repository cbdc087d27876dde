import { html, nothing, render, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Named, Setting } from '../protocol.js';
import { pressByKey } from './keys.js';
import { messageView } from './message.js';
import { choiceView, MessageBox } from './message-box.js';
import { modalView } from './modal.js';
import { Session } from './session.js';

/** As in Discord, older messages are not all kept on the page. */
const MESSAGES_SHOWN = 50;

const setting: Setting = await (await fetch('/setting')).json();
const box = new MessageBox(redraw);
let session = sit(new URLSearchParams(location.search));

document.title = `${setting.bot.name} playground`;
document.addEventListener('keydown', (event) => pressByKey(session, event));
// Timestamps count down by themselves.
setInterval(redraw, 1000);

/** The address names the user and the channel, so that each tab keeps its own. */
function sit(query: URLSearchParams): Session {
  const find = (all: readonly Named[], key: string): Named =>
    all.find(({ name }) => name === query.get(key)) ?? (all[0] as Named);
  return new Session(setting, find(setting.users, 'user'), find(setting.channels, 'channel'), redraw);
}

function switchTo(key: 'user' | 'channel', { name }: Named): void {
  const query = new URLSearchParams({ user: session.user.name, channel: session.channel.name, [key]: name });
  history.replaceState(null, '', `?${query}`);
  session.close();
  session = sit(query);
  document.querySelector<HTMLElement>('.box input')?.focus({ preventScroll: true });
}

function switchView(key: 'user' | 'channel', all: readonly Named[], prefix: string): TemplateResult[] {
  return all.map(
    (one) =>
      html`<button aria-pressed=${one === session[key]} @click=${() => switchTo(key, one)}>${prefix}${one.name}</button>`,
  );
}

function welcomeView(): TemplateResult {
  return html`<div class="welcome">
    <h1>Welcome to #${session.channel.name}</h1>
    <p>This is the real bot, with a stand-in for Discord. Click a command or type your own. Switch user above to play both sides.</p>
    <p><small>The arrow keys, Space and Enter press buttons marked ◀, ▶, Fire and Enter.</small></p>
    ${setting.starters.map((starter) => choiceView(starter, () => void box.send(session, starter.text)))}
  </div>`;
}

function redraw(): void {
  const messages = [...(session.messages?.values() ?? [])].slice(-MESSAGES_SHOWN);
  const page = html`
    <header>
      <nav aria-label="Channel">${switchView('channel', setting.channels, '#')}</nav>
      <nav aria-label="User"><small>You are</small>${switchView('user', setting.users, '')}</nav>
    </header>
    <main>
      <discord-messages>${repeat(
        messages,
        ({ id }) => id,
        (message) => messageView(session, message),
      )}</discord-messages>
      ${session.messages?.size === 0 ? welcomeView() : nothing}
    </main>
    ${box.view(session)} ${modalView(session)}`;
  render(page, document.body);
}
