import { parse } from 'discord-markdown-parser';
import type { Emojis } from './emojis.js';
import { controlsIn } from './limits.js';
import type { Message } from './messages.js';

const MAX_ELEMENTS = 200;
const PLAIN_NODES = ['text', 'br', 'newline'];
const CUSTOM_EMOJI = /<a?:\w+:\d+>/;

/** What a client would not draw as the bot meant it. */
export function drawingFaults({ content, embeds, components }: Message, emojis: Emojis): string[] {
  const texts = embeds.flatMap(({ description = '', fields = [] }) => [
    description,
    ...fields.map(({ value }) => value),
  ]);
  const plainTexts = embeds.flatMap(({ author, footer }) => [author?.name ?? '', footer?.text ?? '']);
  const emojiIds = controlsIn(components)
    .flatMap((control) => ('options' in control ? control.options.map(({ emoji }) => emoji) : [control.emoji]))
    .flatMap((emoji) => (emoji && 'id' in emoji ? [emoji.id] : []));
  return [
    ...[content, ...texts]
      .filter(hasTooManyElements)
      .map((text) => `Over ${MAX_ELEMENTS} markdown elements in one text: ${text.slice(0, 80)}`),
    ...plainTexts
      .filter((text) => CUSTOM_EMOJI.test(text))
      .map((text) => `A custom emoji in a footer or an author's name: ${text}`),
    ...emojiIds.filter((id) => !emojis.find(id)).map((id) => `A control's emoji is not the application's: ${id}`),
  ];
}

function hasTooManyElements(text: string): boolean {
  // Parsing is slow, and every element needs at least one symbol.
  const symbols = text.replace(/[a-z0-9\s]+/gi, '').length;
  return symbols > MAX_ELEMENTS && elementsIn(parse(text, 'extended')) > MAX_ELEMENTS;
}

function elementsIn(nodes: ReturnType<typeof parse>): number {
  return nodes.reduce(
    (sum, { type, content }) =>
      sum + (PLAIN_NODES.includes(type) ? 0 : 1) + (Array.isArray(content) ? elementsIn(content) : 0),
    0,
  );
}
