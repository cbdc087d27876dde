import type { Page } from '../views/page.js';
import type { PictureFile } from '../views/pictures/painter.js';

/** A page as Discord takes it. Every field is spelled out, since an edit keeps whatever it leaves out. */
export interface Payload {
  readonly body: object;
  readonly file?: PictureFile;
}

export function payloadOf({ content = '', embeds = [], rows = [], picture }: Page, file?: PictureFile): Payload {
  const body = { content, embeds, components: rows, attachments: [], allowed_mentions: { parse: [] } };
  if (!picture || !file) return { body };
  const illustrated = embeds.with(-1, { ...embeds.at(-1), [picture.slot]: { url: `attachment://${file.name}` } });
  const attachments = [{ id: '0', filename: file.name, description: picture.alt }];
  return { body: { ...body, embeds: illustrated, attachments }, file };
}

export function withFields(payload: Payload, fields: object): Payload {
  return { ...payload, body: { ...payload.body, ...fields } };
}
