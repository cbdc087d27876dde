import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Button } from '../stand-in/limits.js';

/** One that the application does not have is shown as its `alt`, as in Discord. */
export function customEmoji(id: string, alt: string): unknown {
  const showAlt = ({ target }: Event): void => (target as Element).replaceWith(alt);
  return keyed(id, html`<img class="emoji" src="/emojis/${id}.png" alt=${alt} draggable="false" @error=${showAlt}>`);
}

/** Discord draws these as pictures too, so they take the same room as a custom one. */
export function unicodeEmoji(character: string): TemplateResult {
  return html`<span class="emoji">${character}</span>`;
}

/** Hidden from screen readers, so that a control's name is its label. */
export function controlEmoji(emoji: Button['emoji']): TemplateResult | typeof nothing {
  if (!emoji) return nothing;
  const drawn = 'id' in emoji ? customEmoji(emoji.id, '') : unicodeEmoji(emoji.name);
  return html`<span class="symbol" aria-hidden="true">${drawn}</span>`;
}
