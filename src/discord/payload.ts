import { MessageFlags } from 'discord.js';
import type { Page } from '../views/page.js';
import type { PictureFile } from '../views/pictures/painter.js';

/** A page as Discord takes it. */
export interface Payload {
  readonly body: Readonly<Record<string, unknown>>;
  readonly file?: PictureFile | undefined;
}

/** Every field is spelled out, since an edit keeps whatever it leaves out. */
export function payloadOf(page: Page, file?: PictureFile): Payload {
  const { content = '', embeds = [], picture } = page;
  const body = { ...controlsOf(page).body, content, embeds, attachments: [] };
  if (!picture || !file) return { body };
  const illustrated = embeds.with(-1, { ...embeds.at(-1), image: { url: `attachment://${file.name}` } });
  const attachments = [{ id: '0', filename: file.name, description: picture.alt }];
  return { body: { ...body, embeds: illustrated, attachments }, file };
}

/** An edit that sends only the controls. An edit notifies nobody, and a mention that it does not allow shows as an id. */
export function controlsOf({ rows = [], mentions = [] }: Page): Payload {
  return { body: { components: rows, allowed_mentions: { users: mentions } } };
}

/** Makes a new message notify these of its mentions, and no others. */
export function notifying(payload: Payload, userIds: readonly string[]): Payload {
  return withFields(payload, { allowed_mentions: { users: userIds } });
}

export function privateIf(isPrivate: boolean, payload: Payload): Payload {
  return isPrivate ? withFields(payload, { flags: MessageFlags.Ephemeral }) : payload;
}

export function withFields(payload: Payload, fields: object): Payload {
  return { ...payload, body: { ...payload.body, ...fields } };
}
