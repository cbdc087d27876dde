import { EventEmitter } from 'node:events';
import { ApiError, type ErrorCode } from './errors.js';
import { checked, type Embed, type MessageBody, messageBody, type Row } from './limits.js';
import { type Channel, snowflake, type User } from './world.js';

export const MAX_FILE_BYTES = 10 * 1024 * 1024;
const EPHEMERAL = 64;
const EMBEDDABLE = /^attachment:\/\/(.+\.(?:jpe?g|png|webp|gif))$/;

export interface Upload {
  readonly field: string;
  readonly filename: string;
  readonly contentType: string;
  readonly data: Buffer;
}

export interface Attachment extends Omit<Upload, 'field'> {
  readonly id: string;
  readonly description: string | undefined;
}

export interface Sent {
  readonly body: unknown;
  readonly uploads: readonly Upload[];
}

/** Never changed: an edit replaces it. An old copy is what a slow client still shows. */
export interface Message {
  readonly id: string;
  readonly channel: Channel;
  /** Whose interaction made it. */
  readonly user: User;
  readonly command: string | undefined;
  /** Whose own install of the app it came through. A click on it comes through the same. */
  readonly installerId?: string | undefined;
  readonly isPrivate: boolean;
  readonly isLoading: boolean;
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly Row[];
  readonly attachments: readonly Attachment[];
  /** Whom it notified when it was posted: user ids, or `everyone`. */
  readonly pinged: readonly string[];
  /** The mentions that its last post or edit allowed. A client may show any other as a bare id. */
  readonly mentioned: readonly string[];
  readonly edits: number;
  readonly editedAt?: number;
}

export type Origin = Pick<Message, 'channel' | 'user' | 'command' | 'installerId'>;

export class Messages extends EventEmitter<{ change: [Message]; delete: [Message] }> {
  readonly #byId = new Map<string, Message>();
  readonly #lastIds = new Map<string, string>();
  readonly #closedChannels = new Map<string, ErrorCode>();

  all(): Message[] {
    return [...this.#byId.values()];
  }

  find(id: string): Message | undefined {
    return this.#byId.get(id);
  }

  /** The channel's newest public message, though it may have been deleted. */
  lastIdIn({ id }: Channel): string | undefined {
    return this.#lastIds.get(id);
  }

  create(origin: Origin, sent: Sent): Message {
    const body = checked(messageBody, sent.body);
    return this.put(edited({ ...this.#blank(origin, body.flags), pinged: mentionedBy(body) }, body, sent.uploads));
  }

  createLoading(origin: Origin, flags: number | undefined): Message {
    return this.put({ ...this.#blank(origin, flags), isLoading: true });
  }

  edit(id: string, sent: Sent, defaults: MessageBody = {}): Message {
    const message = this.#existing(id);
    const body = { ...defaults, ...checked(messageBody, sent.body) };
    return this.put({
      ...edited(message, body, sent.uploads),
      isLoading: false,
      edits: message.edits + 1,
      editedAt: Date.now(),
    });
  }

  delete(id: string): void {
    const message = this.#existing(id);
    this.#byId.delete(id);
    this.emit('delete', message);
  }

  /** From now on every call about the channel fails with this code. With no code, the channel works again. */
  closeChannel(channelId: string, code?: ErrorCode): void {
    if (code) this.#closedChannels.set(channelId, code);
    else this.#closedChannels.delete(channelId);
  }

  #blank(origin: Origin, flags = 0): Message {
    this.#assertOpen(origin.channel);
    const empty = { content: '', embeds: [], components: [], attachments: [], pinged: [], mentioned: [], edits: 0 };
    const { isWithoutBot = false, forcesPrivate = false } = origin.channel;
    const isPrivate = (flags & EPHEMERAL) !== 0 || (isWithoutBot && forcesPrivate);
    return { ...origin, ...empty, id: snowflake(), isPrivate, isLoading: false };
  }

  #existing(id: string): Message {
    const message = this.#byId.get(id);
    if (!message) throw new ApiError(10008);
    this.#assertOpen(message.channel);
    return message;
  }

  #assertOpen({ id }: Channel): void {
    const code = this.#closedChannels.get(id);
    if (code) throw new ApiError(code);
  }

  /** Takes a message as it is, unchecked. */
  put(message: Message): Message {
    if (!message.isPrivate && !this.#byId.has(message.id)) this.#lastIds.set(message.channel.id, message.id);
    this.#byId.set(message.id, message);
    this.emit('change', message);
    return message;
  }
}

export function isSeenBy(message: Message, channel: Channel, user: User | undefined): boolean {
  return message.channel.id === channel.id && (!message.isPrivate || message.user.id === user?.id);
}

/** The file that an embed's picture names. */
export function embedded({ attachments }: Message, picture: Embed['image']): Attachment | undefined {
  const filename = picture && EMBEDDABLE.exec(picture.url)?.[1];
  return attachments.findLast((attachment) => attachment.filename === filename);
}

/** Files that no embed shows, which Discord puts under the message. */
export function looseFiles(message: Message): Attachment[] {
  const shown = message.embeds.flatMap(({ image, thumbnail }) => [
    embedded(message, image),
    embedded(message, thumbnail),
  ]);
  return message.attachments.filter((attachment) => !shown.includes(attachment));
}

function edited(message: Message, body: MessageBody, uploads: readonly Upload[]): Message {
  const { content = message.content, embeds = message.embeds, components = message.components } = body;
  const mentioned = mentionedBy({ ...body, content });
  const next = {
    ...message,
    content,
    embeds,
    components,
    mentioned,
    attachments: attachmentsAfter(message, body, uploads),
  };
  if (!content && embeds.length + components.length + next.attachments.length === 0) throw new ApiError(50006);
  for (const picture of embeds.flatMap(({ image, thumbnail }) => [image, thumbnail])) {
    if (picture && !embedded(next, picture)) throw new ApiError(50035, `${picture.url} is not an attached picture`);
  }
  return next;
}

/** With no list, uploads pile on top of the old files. */
function attachmentsAfter(
  message: Message,
  { attachments: listed }: MessageBody,
  uploads: readonly Upload[],
): Attachment[] {
  if (uploads.some(({ data }) => data.length > MAX_FILE_BYTES)) throw new ApiError(40005);
  const stored = ({ field: _field, ...upload }: Upload, description?: string): Attachment => ({
    ...upload,
    id: snowflake(),
    description,
  });
  if (!listed) return [...message.attachments, ...uploads.map((upload) => stored(upload))];
  return listed.map(({ id, description }) => {
    const upload = uploads.find(({ field }) => field === `files[${id}]`);
    const attachment = upload ? stored(upload, description) : message.attachments.find((old) => old.id === id);
    if (!attachment) throw new ApiError(50035, `attachment ${id} was neither uploaded nor there before`);
    return attachment;
  });
}

function mentionedBy({ content = '', allowed_mentions: allowed = { parse: ['users'] } }: MessageBody): string[] {
  const users = [...content.matchAll(/(?<!\\)<@!?(\d+)>/g)].map(([, id = '']) => id);
  const everyone = allowed.parse?.includes('everyone') && /@(everyone|here)/.test(content) ? ['everyone'] : [];
  return [...users.filter((id) => allowed.parse?.includes('users') || allowed.users?.includes(id)), ...everyone];
}
