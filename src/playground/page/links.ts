import { html, type TemplateResult } from 'lit';
import { addressOf, titleOf } from './address.js';
import type { Session } from './session.js';

const CHANNEL_LINK = /^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)(?:\/(\d+))?$/;

/** A link to one of the playground's channels or messages goes there. No other leads anywhere. */
export function linkView(session: Session, target: string, words?: unknown): TemplateResult {
  const [, channelId = '', messageId] = CHANNEL_LINK.exec(target) ?? [];
  return (
    channelLink(session, channelId, messageId, words) ??
    html`<span class="link" title=${target}>${words ?? target}</span>`
  );
}

/** Undefined if the playground has no such channel. */
export function channelLink(
  { setting, viewpoint, page }: Session,
  channelId: string,
  messageId?: string,
  words?: unknown,
): TemplateResult | undefined {
  const channel = setting.channels.find(({ id }) => id === channelId);
  if (!channel) return undefined;
  const follow = (event: Event): void => {
    event.preventDefault();
    page.goTo(channelId, messageId);
  };
  const label = words ?? `${titleOf(channel)}${messageId ? ' › message' : ''}`;
  return html`<a class=${words ? 'link' : 'mention'} href=${addressOf({ ...viewpoint, channel })} @click=${follow}>${label}</a>`;
}
