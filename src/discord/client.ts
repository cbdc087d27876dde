import { Client, Options } from 'discord.js';
import { type GatewayWatch, shardOf } from './gateway.js';

export interface Connection {
  readonly apiUrl: string | undefined;
  /** Undefined for all that Discord recommends. */
  readonly sharding: { readonly ids: readonly number[]; readonly count: number } | undefined;
}

/** Interactions need no intents and bring all their own data, so the client keeps nobody. */
export function makeClient({ apiUrl, sharding }: Connection, { buildStrategy }: GatewayWatch): Client {
  // discord.js would read this for itself, and reject forms that the settings accept.
  delete process.env.SHARD_COUNT;
  const onlyItself = {
    maxSize: 0,
    keepOverLimit: ({ id, client }: { id: string; client: Client }) => id === client.user?.id,
  };
  return new Client({
    intents: [],
    shards: sharding ? [...sharding.ids] : 'auto',
    shardCount: sharding?.count ?? 1,
    rest: apiUrl ? { api: apiUrl } : {},
    ws: { buildStrategy },
    makeCache: Options.cacheWithLimits({
      UserManager: onlyItself,
      GuildMemberManager: onlyItself,
      MessageManager: 0,
      EntitlementManager: 0,
    }),
  });
}

export function isServedBy({ sharding }: Connection, guildId: string | null): boolean {
  return !sharding || sharding.ids.includes(shardOf(guildId, sharding.count));
}

export function inviteLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=0`;
}
