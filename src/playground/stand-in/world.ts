import type { Locale } from './locales.js';

export interface User {
  readonly id: string;
  readonly name: string;
  /** Their name in servers. */
  readonly nick?: string;
  readonly isBot?: boolean;
  /** Not a member of any server here. */
  readonly isOutsider?: boolean;
  /** Their permission bits in servers. */
  readonly permissions?: bigint;
  /** Their client's language. American English, unless given. */
  readonly locale?: Locale;
  /** They have added the app to their own account. */
  readonly hasInstalled?: boolean;
}

export interface Channel {
  readonly id: string;
  readonly name: string;
  /** Null for a direct message. */
  readonly guildId: string | null;
  /** For a thread, the channel that holds it. */
  readonly parentId?: string;
  /** The bot's permission bits here. None, unless given. */
  readonly botPermissions?: bigint;
  readonly isCommunity?: boolean;
  /** Counts only in a community server. */
  readonly guildLocale?: Locale;
  /** A server that the bot is not in or, with no server, a chat between people. */
  readonly isWithoutBot?: boolean;
  /** Everyone in a chat between people. Two make a direct message, and more a group. */
  readonly recipients?: readonly User[];
  /** Members are denied Use External Apps. That makes replies private only if the bot is not in the server. */
  readonly forcesPrivate?: boolean;
  /** The shard that hears of a server that the bot is not in, if not the usual one. */
  readonly shard?: number;
}

export const CONTEXTS = { server: 0, botDm: 1, privateChat: 2 } as const;
export const INSTALLS = { server: 0, user: 1 } as const;

export const PERMISSIONS = {
  manageGuild: 1n << 5n,
  viewChannel: 1n << 10n,
  manageMessages: 1n << 13n,
  embedLinks: 1n << 14n,
  attachFiles: 1n << 15n,
  mentionEveryone: 1n << 17n,
  useExternalEmojis: 1n << 18n,
  useExternalApps: 1n << 50n,
} as const;

const DISCORD_EPOCH = 1_420_070_400_000;
let sequence = 0;

export function snowflake(): string {
  sequence = (sequence + 1) % 2 ** 22;
  return String((BigInt(Date.now() - DISCORD_EPOCH) << 22n) + BigInt(sequence));
}

export function shardOf(guildId: string | null, shardCount: number): number {
  return guildId === null ? 0 : Number((BigInt(guildId) >> 22n) % BigInt(shardCount));
}

export function contextOf({ guildId, isWithoutBot }: Channel): (typeof CONTEXTS)[keyof typeof CONTEXTS] {
  if (guildId !== null) return CONTEXTS.server;
  return isWithoutBot ? CONTEXTS.privateChat : CONTEXTS.botDm;
}

export function apiUser({ id, name, isBot }: User): object {
  return {
    id,
    username: name.toLowerCase().replace(/[^\w.]/g, '') || `user${id.slice(-4)}`,
    global_name: isBot ? null : name,
    discriminator: '0',
    avatar: null,
    bot: isBot,
  };
}

export function apiMember({ nick, permissions = 0n }: User, channel?: Channel): object {
  const { useExternalApps } = PERMISSIONS;
  return {
    nick: nick ?? null,
    roles: [],
    joined_at: '2024-01-01T00:00:00Z',
    flags: 0,
    permissions: String(channel?.forcesPrivate ? permissions & ~useExternalApps : permissions | useExternalApps),
  };
}
