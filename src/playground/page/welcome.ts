import { html, nothing, type TemplateResult } from 'lit';
import type { Starter } from '../protocol.js';
import { titleOf } from './address.js';
import { messageBox } from './message-box.js';
import type { Session } from './session.js';

export function welcomeView(session: Session): TemplateResult {
  const { channel } = session.viewpoint;
  return html`<div class="welcome">
    <h1>Welcome to ${channel.isGroup ? 'the group chat' : titleOf(channel)}</h1>
    <p>${introduction(session)}</p>
    ${session.starters.map(starterView)}
    ${session.starters.length > 0 ? html`<p class="keys">The arrow keys, Space and Enter press buttons marked ◀, ▶, Fire and Enter.</p>` : nothing}
  </div>`;
}

function introduction({ setting: { installers }, viewpoint: { channel, user }, starters }: Session): string {
  if (!channel.isGroup)
    return 'The real bot, on a stand-in for Discord. Pick a command, and switch user at the top to play both sides.';
  const group = 'The bot is not a member.';
  if (!installers.includes(user.name))
    return `${group} Switch to ${installers.join(' or ')}, who has added the app, to start something. Anyone can press its buttons.`;
  if (starters.length === 0) return `${group} You have added the app, but none of its commands works here.`;
  return `${group} You have added the app, so you can use it here. Anyone can press its buttons.`;
}

function starterView({ label, detail, text, isReady }: Starter): TemplateResult {
  const start = (): unknown => (isReady ? messageBox.send(text) : messageBox.fill(text));
  return html`<button class="choice" @click=${start}><b>${label}</b> <small>${detail}</small></button>`;
}
