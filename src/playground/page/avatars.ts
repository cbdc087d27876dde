import { html, type TemplateResult } from 'lit';
import type { Named } from '../protocol.js';

const COLOURS = ['#b4468c', '#2f7d4f', '#b3591b'];

export const BOT_AVATAR: TemplateResult = html`<svg class="avatar" viewBox="0 0 40 40" aria-hidden="true">
  <path fill="#5865f2" d="M0 0h40v40H0z"/><rect x="10" y="10" width="20" height="20" rx="4" fill="#fff"/>
  <g fill="#5865f2"><circle cx="15" cy="15" r="2"/><circle cx="20" cy="20" r="2"/><circle cx="25" cy="25" r="2"/></g>
</svg>`;

export function avatarView({ id, name }: Named): TemplateResult {
  const colour = COLOURS[Number(id.slice(-3)) % COLOURS.length];
  return html`<span class="initial" style="background: ${colour}" data-letter=${name.charAt(0)} aria-hidden="true"></span>`;
}
