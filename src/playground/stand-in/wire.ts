import type { Embed } from './limits.js';
import { DEFAULT_LOCALE } from './locales.js';
import { type Attachment, embedded, looseFiles, MAX_FILE_BYTES, type Message, type Origin } from './messages.js';
import { apiMember, apiUser, type Channel, contextOf, INSTALLS, PERMISSIONS, snowflake, type User } from './world.js';

/** The JSON that Discord sends, as far as discord.js reads it. */

export const BOT: User = { id: '1100000000000000001', name: 'Fantasy Combat', isBot: true };

const CHANNEL_TYPES = { text: 0, direct: 1, group: 3, thread: 11 };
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
export function apiInteraction({ user, channel, installerId }: Origin, lastMessageId: string | undefined): object {
  const { id, guildId, isWithoutBot } = channel;
  const { details, ...place } = guildId === null ? inChat(user, channel) : inServer(user, channel);
  return {
    ...place,
    channel: { id, last_message_id: lastMessageId, ...details },
    context: contextOf(channel),
    application_id: BOT.id,
    version: 1,
    locale: user.locale ?? DEFAULT_LOCALE,
    attachment_size_limit: MAX_FILE_BYTES,
    authorizing_integration_owners: {
      [INSTALLS.server]: isWithoutBot ? undefined : (guildId ?? '0'),
      [INSTALLS.user]: installerId,
    },
    entitlements: [],
  };
}

/** The fields of an interaction that depend on where it is. `details` are its channel's. */
type Place = Readonly<Record<string, unknown> & { details: object }>;

function inChat(user: User, { name, isWithoutBot, recipients = [] }: Channel): Place {
  const { attachFiles, embedLinks, mentionEveryone, useExternalEmojis } = PERMISSIONS;
  const isGroup = isWithoutBot && recipients.length > 2;
  const others = isWithoutBot ? recipients.filter(({ id }) => id !== user.id) : [user];
  return {
    user: apiUser(user),
    app_permissions: String(attachFiles | embedLinks | mentionEveryone | (isWithoutBot ? 0n : useExternalEmojis)),
    details: {
      ...(isGroup ? { type: CHANNEL_TYPES.group, name } : { type: CHANNEL_TYPES.direct }),
      recipients: others.map(apiUser),
    },
  };
}

function inServer(user: User, channel: Channel): Place {
  const { name, guildId, parentId, isCommunity, guildLocale, botPermissions = 0n } = channel;
  const locale = (isCommunity && guildLocale) || DEFAULT_LOCALE;
  return {
    member: { ...apiMember(user, channel), user: apiUser(user) },
    app_permissions: String(botPermissions),
    guild_id: guildId,
    guild_locale: locale,
    guild: { id: guildId, locale, features: isCommunity ? ['COMMUNITY'] : [] },
    details: {
      guild_id: guildId,
      name,
      type: parentId ? CHANNEL_TYPES.thread : CHANNEL_TYPES.text,
      parent_id: parentId ?? CATEGORY_ID,
    },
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
