import { parse } from 'discord-markdown-parser';
import { html, type TemplateResult } from 'lit';
import type { Named } from '../protocol.js';

type Node = ReturnType<typeof parse>[number];

const RELATIVE = new Intl.RelativeTimeFormat('en');

/** Lit puts every string in as text, so nothing that the bot sends can become markup. Mentions need `people`. */
export function markdown(source: string, people: readonly Named[] = []): unknown[] {
  const draw = (node: Node): TemplateResult | string => {
    const inner = Array.isArray(node.content) ? node.content.map(draw) : leafText(node);
    switch (node.type) {
      case 'br':
      case 'newline':
        return html`<br>`;
      case 'strong':
      case 'heading':
        return html`<b>${inner}</b>`;
      case 'em':
        return html`<i>${inner}</i>`;
      case 'underline':
        return html`<u>${inner}</u>`;
      case 'inlineCode':
      case 'codeBlock':
        return html`<discord-code>${inner}</discord-code>`;
      case 'user':
        return html`<discord-mention>${people.find(({ id }) => id === node.id)?.name ?? node.id}</discord-mention>`;
      case 'timestamp':
        return html`<discord-time>${relative(Number(node.timestamp))}</discord-time>`;
      case 'url':
        return link(node.target);
      default:
        return html`${inner}`;
    }
  };
  return parse(source, 'extended').map(draw);
}

/** For the places that the elements take only as a string. */
export function plain(source: string): string {
  const textOf = (node: Node): string =>
    Array.isArray(node.content) ? node.content.map(textOf).join('') : leafText(node);
  return parse(source, 'normal').map(textOf).join('');
}

/** An emoji has a name instead of content. */
function leafText({ content, name }: Node): string {
  return content ?? name ?? '';
}

/** A link to a message jumps to it. No other leads anywhere. */
function link(target: string): TemplateResult {
  const messageId = /\/channels\/[^/]+\/\d+\/(\d+)$/.exec(target)?.[1];
  if (!messageId) return html`${target}`;
  const jump = (): void => document.getElementById(messageId)?.scrollIntoView({ behavior: 'smooth' });
  return html`<discord-mention type="channel" @click=${jump}>Jump to message</discord-mention>`;
}

function relative(epochSeconds: number): string {
  const seconds = Math.round(epochSeconds - Date.now() / 1000);
  return Math.abs(seconds) < 60
    ? RELATIVE.format(seconds, 'second')
    : RELATIVE.format(Math.round(seconds / 60), 'minute');
}
