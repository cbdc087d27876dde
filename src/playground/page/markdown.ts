import { rulesExtended, SimpleMarkdown } from 'discord-markdown-parser';
import { html } from 'lit';
import { customEmoji, unicodeEmoji } from './emoji.js';
import { channelLink, linkView } from './links.js';
import type { Session } from './session.js';
import { timeView } from './time.js';

const RULES = {
  ...rulesExtended,
  heading: { ...rulesExtended.heading, match: atLineStart(/^(#{1,3}) +([^\n]+)\n?/) },
  subtext: { ...rulesExtended.subtext, match: atLineStart(/^-# +([^\n]+)\n?/) },
};

/** Each part of a message has less of the dialect than the one before. */
const PARSERS = {
  content: parserWithout(),
  description: parserWithout(),
  field: parserWithout('heading'),
  title: parserWithout('heading', 'subtext', 'blockQuote', 'link', 'user', 'channel'),
};

type Part = keyof typeof PARSERS;
type Node = ReturnType<(typeof PARSERS)[Part]>[number];

/** Lit puts every string in as text, so nothing that the bot sends can become markup. */
export function markdown(session: Session, source: string, part: Part): unknown[] {
  const draw = (node: Node): unknown => {
    const inner = Array.isArray(node.content) ? node.content.map(draw) : node.content;
    return styled(node, inner) ?? drawn(session, node, inner, part) ?? inner;
  };
  return PARSERS[part](source.trim(), { inline: true }).map(draw);
}

/** The library's own rules miss a line that follows a quote. */
function atLineStart(pattern: RegExp): (typeof rulesExtended)[string]['match'] {
  return (source, { prevCapture }) => (!prevCapture || prevCapture[0]?.endsWith('\n') ? pattern.exec(source) : null);
}

function parserWithout(...names: string[]): ReturnType<typeof SimpleMarkdown.parserFor> {
  const rules = Object.entries(RULES).filter(([name]) => !names.includes(name));
  return SimpleMarkdown.parserFor(Object.fromEntries(rules) as typeof rulesExtended);
}

function styled({ type, level }: Node, inner: unknown): unknown {
  switch (type) {
    case 'br':
    case 'newline':
      return '\n';
    case 'strong':
      return html`<b>${inner}</b>`;
    case 'em':
      return html`<i>${inner}</i>`;
    case 'underline':
      return html`<u>${inner}</u>`;
    case 'strikethrough':
      return html`<s>${inner}</s>`;
    case 'heading':
      return html`<div role="heading" aria-level=${level}>${inner}</div>`;
    case 'subtext':
      return html`<small class="subtext">${inner}</small>`;
    case 'blockQuote':
      return html`<blockquote>${inner}</blockquote>`;
    case 'inlineCode':
      return html`<code>${inner}</code>`;
    case 'codeBlock':
      return html`<pre>${inner}</pre>`;
    case 'spoiler':
      return html`<span class="spoiler" tabindex="0"><span>${inner}</span></span>`;
    default:
      return undefined;
  }
}

/** The nodes that stand for something other than their own text. */
function drawn(session: Session, node: Node, inner: unknown, part: Part): unknown {
  const { setting, viewpoint } = session;
  const mention = (text: string): unknown => html`<span class="mention">${text}</span>`;
  switch (node.type) {
    case 'emoji':
      return customEmoji(node.id, `:${node.name}:`);
    case 'twemoji':
      return unicodeEmoji(node.name);
    case 'timestamp':
      return timeView(Number(node.timestamp), node.format ?? 'f', viewpoint.language.id);
    case 'url':
    case 'autolink':
      return linkView(session, node.target);
    case 'link':
      return linkView(session, node.target, inner);
    case 'channel':
      return channelLink(session, node.id) ?? mention('#unknown');
    case 'user': {
      // A mention in an embed stays a raw id, as it can in Discord.
      const user = part === 'content' ? [...setting.users, setting.bot].find(({ id }) => id === node.id) : undefined;
      return mention(user ? `@${user.name}` : `<@${node.id}>`);
    }
    case 'role':
      return mention('@unknown-role');
    case 'everyone':
    case 'here':
      return `@${node.type}`;
    case 'slashCommand':
      return mention(`/${node.fullName}`);
    default:
      return undefined;
  }
}
