import { html, nothing, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import type { ShownFile, ShownMessage } from '../protocol.js';
import { markdown } from './markdown.js';
import type { Session } from './session.js';

type Embed = ShownMessage['embeds'][number];
type Field = NonNullable<Embed['fields']>[number];

export function embedView(session: Session, embed: Embed): TemplateResult {
  const { color, author, title, description, fields = [], image, thumbnail, footer } = embed;
  const fieldView = ({ name, value }: Field): TemplateResult =>
    html`<div><div class="field-name text">${markdown(session, name, 'title')}</div><div class="text">${markdown(session, value, 'field')}</div></div>`;
  return html`<div class="embed" style=${color ? `border-left-color: #${color.toString(16).padStart(6, '0')}` : nothing}>
    <div class="words">
      ${when(author, ({ name }) => html`<div class="author">${name}</div>`)}
      ${when(title, (text) => html`<h3 class="title text">${markdown(session, text, 'title')}</h3>`)}
      ${when(description, (text) => html`<div class="description text">${markdown(session, text, 'description')}</div>`)}
      ${rowsOf(fields, thumbnail ? 2 : 3).map((row) => html`<div class="fields">${row.map(fieldView)}</div>`)}
    </div>
    ${when(thumbnail, ({ url, alt }) => html`<img class="thumbnail" src=${url} alt=${alt}>`)}
    ${when(image, pictureView)}
    ${when(footer, ({ text }) => html`<div class="footer text">${text}</div>`)}
  </div>`;
}

export function pictureView({ url, alt }: ShownFile): TemplateResult {
  return html`<img class="picture" src=${url} alt=${alt}>`;
}

/** Inline fields that follow each other share a row. */
function rowsOf(fields: readonly Field[], columns: number): Field[][] {
  const rows: Field[][] = [];
  for (const field of fields) {
    const row = rows.at(-1);
    if (field.inline && row?.[0]?.inline && row.length < columns) row.push(field);
    else rows.push([field]);
  }
  return rows;
}
