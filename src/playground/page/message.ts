import { html, nothing, type TemplateResult } from 'lit';
import type { ShownMessage } from '../protocol.js';
import { avatarView, BOT_AVATAR } from './avatars.js';
import { rowView } from './controls.js';
import { embedView, pictureView } from './embed.js';
import { icon } from './icons.js';
import { markdown } from './markdown.js';
import type { Session } from './session.js';

const DISCORD_EPOCH = 1_420_070_400_000;

export function messageView(session: Session, message: ShownMessage): TemplateResult {
  const { bot } = session.setting;
  const { id, command, user, isPrivate, isPing, isLoading, content, embeds, files, components } = message;
  const sentAt = new Date(Number(BigInt(id) >> 22n) + DISCORD_EPOCH).toLocaleTimeString([], { timeStyle: 'short' });
  return html`<article id=${id} class="message" ?data-private=${isPrivate} ?data-ping=${isPing}>
    ${command ? html`<div class="used">${avatarView(user)}<b>${user.name}</b> used <span class="mention">/${command}</span></div>` : nothing}
    <div class="sender">${BOT_AVATAR}<b>${bot.name}</b><span class="tag">APP</span><small>${sentAt}</small></div>
    ${isLoading ? html`<div class="thinking">${bot.name} is thinking…</div>` : nothing}
    ${content ? html`<div class="content text">${markdown(session, content, 'content')}</div>` : nothing}
    ${files.map(pictureView)}
    ${embeds.map((embed) => embedView(session, embed))}
    ${components.map((row) => rowView(session, message, row))}
    ${isPrivate ? privateNote(session, id) : nothing}
  </article>`;
}

function privateNote(session: Session, messageId: string): TemplateResult {
  return html`<div class="private">${icon('eye')}Only you can see this •
    <button class="link" @click=${() => session.act({ do: 'dismiss', messageId })}>Dismiss message</button></div>`;
}
