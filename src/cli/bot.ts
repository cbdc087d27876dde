import { type Client, DiscordjsErrorCodes, Events, GatewayCloseCodes } from 'discord.js';
import type { Logger } from 'pino';
import { COMMANDS } from '../../commands/index.js';
import { collectChannelDetails } from '../discord/channel-details.js';
import { inviteLink, makeClient } from '../discord/client.js';
import { GatewayWatch, isConnected } from '../discord/gateway.js';
import { registerCommands } from '../discord/register.js';
import { sleep } from '../discord/retry.js';
import { DiscordTime } from '../discord/time.js';
import { freshSeed } from '../matches/fresh-seed.js';
import { selectSettings } from '../store/settings.js';
import { Painter } from '../views/pictures/painter.js';
import { openArena, type Parts } from './arena.js';
import { serveHealth } from './health.js';
import { Mistake, messageOf } from './mistake.js';
import { openStore } from './open-store.js';
import { type BotSettings, TOKEN_HINT } from './settings.js';

/** With the closing that follows, under the five seconds that a supervisor may allow. */
const DRAIN_MS = 3000;

export interface Bot {
  /** Settles with the reason if Discord closes the connection for good. */
  readonly lost: Promise<Mistake>;
  stop(): Promise<void>;
}

/** All that can fail here is tried before logging in, because Discord allows only so many logins a day. */
export async function startBot(settings: BotSettings, given: Pick<Parts, 'log'> & Partial<Parts>): Promise<Bot> {
  const parts = { painter: given.painter ?? new Painter(given.log), makeSeed: freshSeed, ...given };
  const { log, painter } = parts;
  const db = await openStore(settings.store, (err) => log.warn({ err }, 'Lost a database connection'));
  const gateway = new GatewayWatch();
  const client = makeClient(settings, gateway);
  const watchers = { gateway, time: new DiscordTime(), channelDetailsOf: collectChannelDetails(client) };
  watchers.time.follow(client.rest);
  const checks = { gateway: async () => isConnected(client), database: () => selectSettings(db, '').then(() => true) };
  const health = settings.healthPort === undefined ? undefined : await serveHealth(settings.healthPort, checks);

  client.on(Events.Error, (err) => log.error({ err }, 'Discord client error'));
  client.on(Events.ShardError, (err, shard) => log.warn({ err, shard }, 'Gateway error'));
  const lost = new Promise<Mistake>((resolve) =>
    client.once(Events.ShardDisconnect, ({ code }) => resolve(closedForGood(code))),
  );
  // Held interactions are let through right after this event, so the arena must open inside it.
  const opened = new Promise<() => Promise<void>>((resolve) =>
    client.once(Events.ClientReady, (ready) => resolve(openArena(ready, db, settings, { ...parts, ...watchers }))),
  );
  await logIn(client, settings.token);
  const closeArena = await opened;
  await announce(client, settings, log);

  return {
    lost,
    async stop() {
      health?.close();
      client.removeAllListeners(Events.InteractionCreate);
      await Promise.race([Promise.all([client.destroy(), closeArena()]), sleep(DRAIN_MS)]);
      await Promise.all([db.destroy(), painter.stop()]);
    },
  };
}

async function logIn(client: Client, token: string): Promise<void> {
  try {
    await client.login(token);
  } catch (error) {
    const isRejected = error instanceof Error && 'code' in error && error.code === DiscordjsErrorCodes.TokenInvalid;
    throw new Mistake(
      isRejected
        ? `Discord rejected DISCORD_TOKEN. ${TOKEN_HINT}`
        : `Cannot log in to Discord (${messageOf(error)}). Check the network, DISCORD_TOKEN, and DISCORD_API_URL or the shard settings if you set them.`,
    );
  }
}

async function announce(client: Client, { sharding }: BotSettings, log: Logger): Promise<void> {
  if (!client.isReady()) return;
  // Commands are global, so one process registers them for all.
  if (!sharding || sharding.ids.includes(0)) {
    try {
      if (
        await registerCommands(
          client.application,
          COMMANDS.map(({ data }) => data),
        )
      )
        log.info('Registered the commands');
    } catch (err) {
      log.error({ err }, 'Could not register the commands; those already registered still work');
    }
  }
  log.info(`Ready as ${client.user.tag}. Invite link: ${inviteLink(client.application.id)}`);
}

function closedForGood(code: number): Mistake {
  const fix =
    code === GatewayCloseCodes.AuthenticationFailed
      ? `Check DISCORD_TOKEN. ${TOKEN_HINT}`
      : 'Check SHARDS and SHARD_COUNT.';
  return new Mistake(`Discord closed the gateway for good: ${code} ${GatewayCloseCodes[code]}. ${fix}`);
}
