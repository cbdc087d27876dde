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
}

export const PERMISSIONS = {
  manageGuild: 1n << 5n,
  viewChannel: 1n << 10n,
  manageMessages: 1n << 13n,
  embedLinks: 1n << 14n,
  attachFiles: 1n << 15n,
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

export function apiMember({ nick, permissions = 0n }: User): object {
  return {
    nick: nick ?? null,
    roles: [],
    joined_at: '2024-01-01T00:00:00Z',
    flags: 0,
    permissions: String(permissions),
  };
}
