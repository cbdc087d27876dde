import { html, nothing, type TemplateResult } from 'lit';
import type { ShownFile, ShownMessage } from '../protocol.js';
import type { Button, Select } from '../stand-in/limits.js';
import { AVATAR_URL } from './elements.js';
import { markdown, plain } from './markdown.js';
import type { Session } from './session.js';

const BUTTON_TYPES = { 1: 'primary', 2: 'secondary', 3: 'success', 4: 'destructive' };
const DISCORD_EPOCH = 1_420_070_400_000;

export function messageView(session: Session, message: ShownMessage): TemplateResult {
  const { bot, users } = session.setting;
  const { id, command, userName, isPrivate, isPing, isLoading, content, embeds, files, components } = message;
  const sentAt = new Date(Number(BigInt(id) >> 22n) + DISCORD_EPOCH).toLocaleTimeString([], { timeStyle: 'short' });
  const rows = components.map(
    (row) =>
      html`<discord-action-row>${row.components.map((control) => ('options' in control ? selectView(session, message, control) : buttonView(session, message, control)))}</discord-action-row>`,
  );
  return html`<discord-message id=${id} author=${bot.name} avatar=${AVATAR_URL} bot .timestamp=${sentAt} ?ephemeral=${isPrivate} ?highlight=${isPing}
    .dismissMessageClicked=${() => session.act({ do: 'dismiss', messageId: id })}>
    ${command ? html`<discord-command slot="reply" author=${userName} avatar=${AVATAR_URL} command="/${command}"></discord-command>` : nothing}
    ${isLoading ? `${bot.name} is thinking…` : markdown(content, users)}
    ${files.map(pictureView)} ${embeds.map(embedView)}
    <discord-attachments slot="components">${rows}</discord-attachments>
  </discord-message>`;
}

/** A mention in an embed stays a raw id, as it can in Discord. The image is our own, since the library caps its at 300 px. */
function embedView({
  color = 0,
  author,
  title = '',
  description = '',
  fields = [],
  image,
  thumbnail,
  footer,
}: ShownMessage['embeds'][number]): TemplateResult {
  const drawnFields = fields.map(
    ({ name, value }) => html`<discord-embed-field .fieldTitle=${plain(name)}>${markdown(value)}</discord-embed-field>`,
  );
  return html`<discord-embed slot="embeds" color="#${color.toString(16).padStart(6, '0')}" .authorName=${author?.name} .embedTitle=${plain(title)} .thumbnail=${thumbnail?.url}>
    ${description ? html`<discord-embed-description slot="description">${markdown(description)}</discord-embed-description>` : nothing}
    ${fields.length > 0 ? html`<discord-embed-fields slot="fields">${drawnFields}</discord-embed-fields>` : nothing}
    ${image ? html`<div slot="fields" style="grid-column: 1">${pictureView(image)}</div>` : nothing}
    ${footer ? html`<discord-embed-footer slot="footer">${footer.text}</discord-embed-footer>` : nothing}
  </discord-embed>`;
}

function pictureView({ url, alt }: ShownFile): TemplateResult {
  return html`<img class="picture" src=${url} alt=${alt}>`;
}

function buttonView(
  session: Session,
  message: ShownMessage,
  { style, label, custom_id, disabled }: Button,
): TemplateResult {
  const isLocked = disabled === true || session.pending.has(message.id);
  return html`<discord-button type=${BUTTON_TYPES[style]} ?disabled=${isLocked} @click=${() => isLocked || session.press(message, custom_id)}>${label}</discord-button>`;
}

function selectView(
  session: Session,
  message: ShownMessage,
  { custom_id, placeholder, options, disabled }: Select,
): TemplateResult {
  const chosen = session.chosenIn(message, custom_id);
  const shown =
    options.find((option) => (chosen === undefined ? option.default : option.value === chosen))?.label ?? placeholder;
  const choose = (value: string) => (event: Event) => {
    // The library's menu does not close by itself.
    (event.currentTarget as Element).parentElement?.shadowRoot?.querySelector('input')?.click();
    void session.press(message, custom_id, value);
  };
  return html`<discord-string-select-menu placeholder=${shown ?? ''} ?disabled=${disabled}>
    ${options.map(({ label, description, value }) => html`<discord-string-select-menu-option label=${label} .description=${description} @input=${choose(value)}></discord-string-select-menu-option>`)}
  </discord-string-select-menu>`;
}
