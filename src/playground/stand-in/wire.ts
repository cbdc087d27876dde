import type { Embed } from './limits.js';
import { type Attachment, embedded, looseFiles, MAX_FILE_BYTES, type Message } from './messages.js';
import { apiMember, apiUser, type Channel, snowflake, type User } from './world.js';

/** The JSON that Discord sends, as far as discord.js reads it. */

export const BOT: User = { id: '1100000000000000001', name: 'Fantasy Combat', isBot: true };

const CHANNEL_TYPES = { text: 0, direct: 1, thread: 11 };
const CATEGORY_ID = '1100000000000000002';
const FLAGS = { ephemeral: 64, loading: 128 };

export function apiMessage(message: Message): object {
  const { id, channel, content, components, isPrivate, isLoading } = message;
  const hosted = (picture: Embed['image']): object | undefined => {
    const file = embedded(message, picture);
    return file && apiAttachment(file);
  };
  return {
    id,
    type: 20,
    channel_id: channel.id,
    author: apiUser(BOT),
    application_id: BOT.id,
    webhook_id: BOT.id,
    content,
    components,
    embeds: message.embeds.map((embed) => ({
      ...embed,
      type: 'rich',
      image: hosted(embed.image),
      thumbnail: hosted(embed.thumbnail),
    })),
    attachments: looseFiles(message).map(apiAttachment),
    flags: (isPrivate ? FLAGS.ephemeral : 0) | (isLoading ? FLAGS.loading : 0),
    edited_timestamp: message.editedAt === undefined ? null : new Date(message.editedAt).toISOString(),
    mentions: [],
    mention_roles: [],
  };
}

/** What every interaction carries, whatever its type. */
export function apiInteraction(user: User, channel: Channel, lastMessageId: string | undefined): object {
  const { id, guildId, parentId, botPermissions = 0n } = channel;
  const who =
    guildId === null
      ? {
          user: apiUser(user),
          context: 1,
          channel: { id, type: CHANNEL_TYPES.direct, last_message_id: lastMessageId, recipients: [apiUser(user)] },
        }
      : {
          member: { ...apiMember(user), user: apiUser(user) },
          context: 0,
          guild_id: guildId,
          channel: {
            id,
            guild_id: guildId,
            name: channel.name,
            type: parentId ? CHANNEL_TYPES.thread : CHANNEL_TYPES.text,
            parent_id: parentId ?? CATEGORY_ID,
            last_message_id: lastMessageId,
          },
        };
  return {
    ...who,
    application_id: BOT.id,
    version: 1,
    locale: 'en-US',
    app_permissions: String(botPermissions),
    attachment_size_limit: MAX_FILE_BYTES,
    authorizing_integration_owners: { 0: guildId ?? '0' },
    entitlements: [],
  };
}

/** What a bot with the Guilds intent is sent for each server, at the size of a typical one. */
export function apiGuild(id: string): object {
  const some = (length: number, make: (index: number) => object): object[] =>
    Array.from({ length }, (_, index) => ({ id: snowflake(), ...make(index) }));
  return {
    id,
    name: `Server ${id}`,
    owner_id: BOT.id,
    member_count: 500,
    members: [{ ...apiMember(BOT), user: apiUser(BOT) }],
    channels: some(40, (position) => ({
      type: CHANNEL_TYPES.text,
      name: `channel-${position}`,
      position,
      permission_overwrites: [],
    })),
    roles: some(25, (position) => ({ name: `role-${position}`, position, permissions: '0', color: 0, flags: 0 })),
    emojis: some(30, (index) => ({ name: `emoji_${index}`, roles: [], available: true })),
  };
}

function apiAttachment({ id, filename, contentType, description, data }: Attachment): object {
  return {
    id,
    filename,
    description,
    content_type: contentType,
    size: data.length,
    url: `https://cdn.invalid/${id}/${filename}`,
  };
}
