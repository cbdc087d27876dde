import { type APIApplication, type Client, Events } from 'discord.js';
import { commandsFor, GAMES } from '../../commands/index.js';
import { isFirstProcess, prepareConnection } from '../discord/client.js';
import type { CommandList } from '../discord/command-list.js';
import { allowsUserInstalls, commandList } from '../discord/command-list.js';
import { isConnected } from '../discord/gateway.js';
import { installLinks } from '../discord/links.js';
import { measureLoad } from '../discord/load-meter.js';
import { registerCommands } from '../discord/register.js';
import { sleep } from '../discord/retry.js';
import { freshSeed } from '../matches/fresh-seed.js';
import { StoreHealth } from '../store/health.js';
import { ENGLISH, translatorFor } from '../text/translator.js';
import { Painter } from '../views/pictures/painter.js';
import { serveHealth } from './health.js';
import { closedForGood, fetchApplication, logIn } from './login.js';
import { describeStore, openStore } from './open-store.js';
import type { BotSettings } from './settings.js';
import type { UsageError } from './usage-error.js';
import type { Games } from './wiring.js';
import { type BotOptions, wireUp } from './wiring.js';

/** With the closing that follows, under the five seconds that a supervisor may allow. */
const DRAIN_MS = 3000;
/** The bot says that it is ready by then, though Discord is slow to take its commands. */
const REGISTER_MS = 3000;
const STORE_NEWS = { new: 'Created a new store at', older: 'Upgraded the store at', current: 'Opened the store at' };

export interface Bot {
  /** Settles with the reason if Discord closes the connection for good. */
  readonly lost: Promise<UsageError>;
  gamesRunning(): number;
  isDrawingFlatOut(): boolean;
  stop(): Promise<void>;
}

/** All that can fail here is tried before logging in, because Discord allows only so many logins a day. */
export async function startBot(
  settings: BotSettings,
  given: Pick<BotOptions, 'log'> & Partial<BotOptions>,
): Promise<Bot> {
  const options = {
    games: GAMES,
    painter: new Painter(given.log),
    load: measureLoad(),
    makeSeed: freshSeed,
    translatorFor,
    ...given,
  };
  const { log, painter } = options;
  const connection = prepareConnection(settings, log);
  const { client } = connection;
  client.rest.setToken(settings.token);
  // If this fails, logging in will say why.
  const application = fetchApplication(client).catch(() => undefined);

  const storeHealth = new StoreHealth();
  const { db, was } = await openStore(settings.store, (error) => storeHealth.note(error));
  log.info(`${STORE_NEWS[was]} ${describeStore(settings.store)}`);
  const checks = {
    gateway: async () => isConnected(client),
    database: () => storeHealth.check(db),
    pictures: () => painter.isHealthy(),
  };
  const health = settings.health && (await serveHealth(settings.health, checks, log));

  const lost = new Promise<UsageError>((resolve) =>
    client.once(Events.ShardDisconnect, ({ code }) => resolve(closedForGood(code))),
  );
  // Held interactions are let through right after this event, so the games must be wired up inside it.
  const opened = new Promise<Games>((resolve) =>
    client.once(Events.ClientReady, (ready) => resolve(wireUp(connection, ready, db, settings, options))),
  );
  await logIn(client, settings.token, await application);
  const games = await opened;
  await announce(client, await application, settings, options);

  return {
    lost,
    gamesRunning: games.running,
    isDrawingFlatOut: () => painter.usesSpareThread,
    async stop() {
      health?.close();
      client.removeAllListeners(Events.InteractionCreate);
      await Promise.race([Promise.all([client.destroy(), games.stop()]), sleep(DRAIN_MS)]);
      await Promise.all([db.destroy(), painter.stop()]);
    },
  };
}

async function announce(
  client: Client,
  application: APIApplication | undefined,
  settings: BotSettings,
  { log, games, translatorFor }: BotOptions,
): Promise<void> {
  if (!client.isReady()) return;
  // A guess at what the application allows could take the commands from everyone who has added it to their account.
  const commands = async (): Promise<CommandList> =>
    commandList(commandsFor(games), translatorFor(ENGLISH), application ?? (await fetchApplication(client)));
  if (isFirstProcess(settings)) await Promise.race([registerCommands(client, commands, log), sleep(REGISTER_MS)]);
  const { server, user } = installLinks(client.application.id);
  const isOff = application && !allowsUserInstalls(application);
  const forUsers = isOff ? ', once User Install is on in the Developer Portal' : '';
  log.info(`Ready as ${client.user.tag}. Invite link: ${server} To add it to an account${forUsers}: ${user}`);
}
