import { Client, Events, Options, RESTEvents } from 'discord.js';
import type { Logger } from 'pino';
import type { Address } from '../matches/match.js';
import { GatewayWatch, shardOf } from './gateway.js';
import { IdentifyBackOff } from './identify-back-off.js';
import type { Place } from './place.js';
import { collectPlaces } from './place.js';
import { DiscordTime } from './time.js';

export interface ConnectionSettings {
  readonly apiUrl: string | undefined;
  /** Undefined for all that Discord recommends. */
  readonly sharding: { readonly ids: readonly number[]; readonly count: number } | undefined;
}

/** A client, and what has watched it since before it logged in. */
export interface Connection {
  readonly client: Client;
  readonly time: DiscordTime;
  readonly gateway: GatewayWatch;
  readonly placeOf: (interactionId: string) => Place | undefined;
}

export function prepareConnection(settings: ConnectionSettings, log: Logger): Connection {
  const [gateway, time] = [new GatewayWatch(), new DiscordTime()];
  const client = makeClient(settings, gateway, log);
  client.rest.on(RESTEvents.Response, (_request, { headers }) => time.noteDateHeader(headers.get('date') ?? ''));
  return { client, time, gateway, placeOf: collectPlaces(client) };
}

/** Interactions need no intents and bring all their own data, so the client keeps nobody. */
function makeClient({ apiUrl, sharding }: ConnectionSettings, { buildStrategy }: GatewayWatch, log: Logger): Client {
  // discord.js would read this for itself, and reject forms that the settings accept.
  delete process.env.SHARD_COUNT;
  const onlyItself = {
    maxSize: 0,
    keepOverLimit: ({ id, client }: { id: string; client: Client }) => id === client.user?.id,
  };
  const client = new Client({
    intents: [],
    shards: sharding ? [...sharding.ids] : 'auto',
    shardCount: sharding?.count ?? 1,
    rest: apiUrl ? { api: apiUrl } : {},
    ws: {
      buildStrategy,
      async buildIdentifyThrottler(sockets) {
        const maxConcurrency = (await sockets.fetchGatewayInformation()).session_start_limit.max_concurrency;
        return new IdentifyBackOff({ maxConcurrency, shardCount: await sockets.getShardCount() }, log);
      },
    },
    makeCache: Options.cacheWithLimits({
      UserManager: onlyItself,
      GuildMemberManager: onlyItself,
      MessageManager: 0,
      EntitlementManager: 0,
    }),
  });
  client.on(Events.Error, (err) => log.error({ err }, 'Discord client error'));
  client.on(Events.ShardError, (err, shard) => log.warn({ err, shard }, 'Gateway error'));
  // discord.js waits out a 429 in silence, however long.
  client.rest.on(RESTEvents.Response, ({ route }, { status, headers }) => {
    if (status !== 429) return;
    log.warn(
      `Discord asks for a wait of ${headers.get('retry-after')} s before ${route}, and the bot will wait. Restarting only makes it longer. On a shared host, other bots at the same address can cause this.`,
    );
  });
  return client;
}

export function isServedBy({ sharding }: ConnectionSettings, address: Address): boolean {
  return !sharding || sharding.ids.includes(shardOf(address, sharding.count));
}

/** One process does what is the whole application's: registering commands, and uploading emoji. */
export function isFirstProcess({ sharding }: ConnectionSettings): boolean {
  return !sharding || sharding.ids.includes(0);
}
