import { Client, Events, Options, Status } from 'discord.js';

export interface Connection {
  readonly apiUrl: string | undefined;
  /** Undefined for all that Discord recommends. */
  readonly sharding: { readonly ids: readonly number[]; readonly count: number } | undefined;
}

/** Interactions need no intents and bring all their own data, so the client keeps nobody. */
export function makeClient({ apiUrl, sharding }: Connection): Client {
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
    makeCache: Options.cacheWithLimits({
      UserManager: onlyItself,
      GuildMemberManager: onlyItself,
      MessageManager: 0,
      EntitlementManager: 0,
    }),
  });
}

/** `isReady` alone stays true after a connection has closed. */
export function isConnected(client: Client): boolean {
  return client.isReady() && client.ws.shards.every(({ status }) => status === Status.Ready);
}

/** Returns a check of whether any shard has been away from the gateway since a given time. */
export function watchOutages(client: Client): (since: number) => boolean {
  let backAt = 0;
  const noteReturn = (): void => {
    backAt = Date.now();
  };
  client.on(Events.ShardResume, noteReturn).on(Events.ShardReady, noteReturn);
  return (since) => backAt > since || !isConnected(client);
}

/** Direct messages all arrive on shard 0. */
export function isServedBy({ sharding }: Connection, guildId: string | null): boolean {
  return !sharding || sharding.ids.includes(guildId ? Number((BigInt(guildId) >> 22n) % BigInt(sharding.count)) : 0);
}

export function inviteLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=0`;
}
