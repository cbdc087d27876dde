import { DiscordButton, DiscordMessage, DiscordStringSelectMenu } from '@skyra/discord-components-core';
import { css, type LitElement } from 'lit';

const AVATAR = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40"><path fill="#5865f2" d="M0 0h40v40H0z"/><rect x="10" y="10" width="20" height="20" rx="4" fill="#fff"/><g fill="#5865f2"><circle cx="15" cy="15" r="2"/><circle cx="20" cy="20" r="2"/><circle cx="25" cy="25" r="2"/></g></svg>`;

/** The library would fetch its own from Discord. */
export const AVATAR_URL = `data:image/svg+xml,${encodeURIComponent(AVATAR)}`;

/** The library's elements have no hooks for a phone's width, or for a menu at the foot of the page. */
function restyle(element: typeof LitElement, styles: ReturnType<typeof css>): void {
  element.elementStyles.push(styles);
}

restyle(
  DiscordStringSelectMenu,
  css`.discord-string-select-menu-option-slot { position: static; width: 100%; max-height: none; }`,
);
restyle(
  DiscordButton,
  css`@media (width < 500px) { :host > *:first-child { min-width: 36px; padding: 2px 10px; margin-right: 6px; } }`,
);
restyle(
  DiscordMessage,
  css`
  .discord-message-content { min-width: 0; }
  @media (width < 500px) { :host { padding-right: 8px !important; padding-left: 8px !important; } .discord-author-avatar { margin-right: 8px !important; } }
`,
);
