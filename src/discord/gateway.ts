import { type Client, Events, GatewayOpcodes, SimpleShardingStrategy, Status, type WebSocketOptions } from 'discord.js';
import { remembered } from '../games/remembered.js';
import type { Address } from '../matches/match.js';
import { sharedFor } from '../matches/shared-for.js';

type Sockets = Parameters<NonNullable<WebSocketOptions['buildStrategy']>>[0];

/** Discord takes 120 payloads a minute on a connection. */
const PING_EVERY_MS = 2000;
const PING_LIMIT_MS = 2500;

/** Tells whether clicks are arriving. discord.js takes over a minute to notice a connection that has gone silent. */
export class GatewayWatch {
  readonly #pings = new Map<number, () => Promise<boolean>>();
  readonly #awaitingAck = new Map<number, () => void>();
  #sockets: Sockets | undefined;

  /** For the client's `ws` options. It is discord.js's usual strategy, and the only public way to its sockets. */
  readonly buildStrategy = (sockets: Sockets): SimpleShardingStrategy => {
    this.#sockets = sockets;
    sockets.on('heartbeat', ({ shardId }: { shardId: number }) => this.#awaitingAck.get(shardId)?.());
    return new SimpleShardingStrategy(sockets);
  };

  async isListening(client: Client, address: Address): Promise<boolean> {
    const shardId = shardOf(address, client.options.shardCount ?? 1);
    if (client.ws.shards.get(shardId)?.status !== Status.Ready) return false;
    return remembered(this.#pings, shardId, () => sharedFor(PING_EVERY_MS, () => this.#ping(shardId)))();
  }

  async #ping(shardId: number): Promise<boolean> {
    const session = await this.#sockets?.options.retrieveSessionInfo(shardId);
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, PING_LIMIT_MS, false).unref();
      this.#awaitingAck.set(shardId, () => {
        clearTimeout(timer);
        resolve(true);
      });
      const heartbeat = { op: GatewayOpcodes.Heartbeat, d: session?.sequence ?? null } as const;
      Promise.resolve(this.#sockets?.send(shardId, heartbeat)).catch(() => resolve(false));
    });
  }
}

/** `isReady` alone stays true after a connection has closed. */
export function isConnected(client: Client): boolean {
  return client.isReady() && client.ws.shards.every(({ status }) => status === Status.Ready);
}

/** Calls back each time that a shard comes back after a gap. */
export function onReconnect(client: Client, listener: () => void): void {
  client.on(Events.ShardResume, listener).on(Events.ShardReady, listener);
}

/** Direct messages all arrive on shard 0. A stored shard may date from when there were more. */
export function shardOf({ guildId, shardId }: Address, shardCount: number): number {
  if (shardId !== null) return shardId % shardCount;
  return guildId ? Number((BigInt(guildId) >> 22n) % BigInt(shardCount)) : 0;
}
