import { type Client, Events } from 'discord.js';
import type { Logger } from 'pino';
import { COMMANDS } from '../../commands/index.js';
import { collectChannelDetails } from '../discord/channel-details.js';
import { inviteLink, makeClient } from '../discord/client.js';
import { GatewayWatch, isConnected } from '../discord/gateway.js';
import { registerCommands } from '../discord/register.js';
import { sleep } from '../discord/retry.js';
import { DiscordTime } from '../discord/time.js';
import { freshSeed } from '../matches/fresh-seed.js';
import { StoreHealth } from '../store/health.js';
import { Painter } from '../views/pictures/painter.js';
import { openArena, type Parts } from './arena.js';
import { serveHealth } from './health.js';
import { closedForGood, fetchApplication, logIn } from './login.js';
import type { Mistake } from './mistake.js';
import { describeStore, openStore } from './open-store.js';
import type { BotSettings } from './settings.js';

/** With the closing that follows, under the five seconds that a supervisor may allow. */
const DRAIN_MS = 3000;
/** The bot says that it is ready by then, though Discord is slow to take its commands. */
const REGISTER_MS = 3000;
const STORE_NEWS = { new: 'Created a new store at', older: 'Upgraded the store at', current: 'Opened the store at' };

export interface Bot {
  /** Settles with the reason if Discord closes the connection for good. */
  readonly lost: Promise<Mistake>;
  stop(): Promise<void>;
}

/** All that can fail here is tried before logging in, because Discord allows only so many logins a day. */
export async function startBot(settings: BotSettings, given: Pick<Parts, 'log'> & Partial<Parts>): Promise<Bot> {
  const parts = { painter: new Painter(given.log), makeSeed: freshSeed, ...given };
  const { log, painter } = parts;
  const gateway = new GatewayWatch();
  const client = makeClient(settings, gateway, log);
  const watchers = { gateway, time: new DiscordTime(), channelDetailsOf: collectChannelDetails(client) };
  watchers.time.follow(client.rest);
  const application = fetchApplication(client, settings.token);

  const storeHealth = new StoreHealth();
  const { db, was } = await openStore(settings.store, (error) => storeHealth.note(error));
  log.info(`${STORE_NEWS[was]} ${describeStore(settings.store)}`);
  const checks = {
    gateway: async () => isConnected(client),
    database: () => storeHealth.check(db),
    pictures: () => painter.isHealthy(),
  };
  const health = settings.health && (await serveHealth(settings.health, checks, log));

  const lost = new Promise<Mistake>((resolve) =>
    client.once(Events.ShardDisconnect, ({ code }) => resolve(closedForGood(code))),
  );
  // Held interactions are let through right after this event, so the arena must open inside it.
  const opened = new Promise<() => Promise<void>>((resolve) =>
    client.once(Events.ClientReady, (ready) => resolve(openArena(ready, db, settings, { ...parts, ...watchers }))),
  );
  await logIn(client, settings.token, await application);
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

async function announce(client: Client, { sharding }: BotSettings, log: Logger): Promise<void> {
  if (!client.isReady()) return;
  // Commands are global, so one process registers them for all.
  if (!sharding || sharding.ids.includes(0)) {
    const commands = COMMANDS.map(({ data }) => data);
    await Promise.race([registerCommands(client, commands, log), sleep(REGISTER_MS)]);
  }
  log.info(`Ready as ${client.user.tag}. Invite link: ${inviteLink(client.application.id)}`);
}
