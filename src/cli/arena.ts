import { setImmediate as breathe } from 'node:timers/promises';
import type { Client } from 'discord.js';
import type { Logger } from 'pino';
import type { Services } from '../../commands/command.js';
import { COMMANDS } from '../../commands/index.js';
import { PING_LIMIT } from '../../commands/shared/pings.js';
import { Api } from '../discord/api.js';
import type { ChannelDetails } from '../discord/channel-details.js';
import { isServedBy } from '../discord/client.js';
import { type GatewayWatch, onReconnect } from '../discord/gateway.js';
import { Quota } from '../discord/quota.js';
import { Router } from '../discord/router.js';
import type { DiscordTime } from '../discord/time.js';
import { Writer } from '../discord/writer.js';
import { solveInSlices } from '../games/duel/odds.js';
import type { DisplaySource } from '../matches/display.js';
import { deleteExpired } from '../matches/expiry.js';
import { Ledger } from '../matches/ledger.js';
import { Matches } from '../matches/matches.js';
import { Outages } from '../matches/outages.js';
import { findOrphans, resumeMatches } from '../matches/resume.js';
import type { Database } from '../store/schema.js';
import type { Painter } from '../views/pictures/painter.js';
import { frameOf, GAMES } from './games.js';
import type { BotSettings } from './settings.js';

/** Past either of these, new games are refused so that those in progress stay quick. */
const CAPACITY = { matches: 20_000, backlog: 250 } as const;
const UPKEEP_MS = 60_000;
const SOLVING_MS = 10;

export interface Parts {
  readonly log: Logger;
  readonly painter: Painter;
  readonly makeSeed: () => string;
}

/** What has watched the client since before it logged in. */
export interface Watchers {
  readonly time: DiscordTime;
  readonly gateway: GatewayWatch;
  readonly channelDetailsOf: (interactionId: string) => ChannelDetails;
}

/** Wires the games to a client that has just become ready. Returns what stops them. */
export function openArena(
  client: Client<true>,
  db: Database,
  settings: BotSettings,
  { log, painter, makeSeed, time, gateway, channelDetailsOf }: Parts & Watchers,
): () => Promise<void> {
  const { now } = time;
  const api = new Api(client.rest, settings.token, client.application.id, time);
  const outlet = { api, painter, log };
  const ledger = new Ledger(db, GAMES, now, log);
  const outages = new Outages(db, {
    isListening: (guildId) => gateway.isListening(client, guildId),
    isFailing: () => api.isFailing,
  });
  onReconnect(client, () => outages.note());
  const serves = (guildId: string | null): boolean => isServedBy(settings, guildId);
  const studio = { ...outlet, frameOf, ledger, now };
  const openDisplay = (source: DisplaySource): Writer => new Writer(source, studio);
  const matches = new Matches({ ledger, games: GAMES, outages, openDisplay, log, makeSeed, serves });
  // Not at start-up: solving grows the heap by a quarter, which a bot that nobody is using need not pay.
  let solving: Promise<void> | undefined;
  const solveOdds = (): Promise<void> => (solving ??= solveAllOdds());
  const services: Services = {
    db,
    games: GAMES,
    ledger,
    matches,
    makeSeed,
    now,
    pings: new Quota(PING_LIMIT.uses, PING_LIMIT.windowMs),
    solveOdds,
    isAtCapacity: () => matches.running.active >= CAPACITY.matches || router.backlog > CAPACITY.backlog,
  };
  const router = new Router(COMMANDS, services, outlet, () => outages.note());
  client.once('interactionCreate', () => void solveOdds());
  client.on('interactionCreate', (interaction) => {
    time.notePassed(interaction.createdTimestamp);
    matches.running.retryIn(interaction.channelId ?? '');
    router.route(interaction, channelDetailsOf(interaction.id));
  });

  // Later rounds take up what another process left behind when it stopped.
  const resume = async (quietMs: number): Promise<void> => {
    const orphans = await findOrphans(db, matches, serves, quietMs > 0 ? now() - quietMs : Number.POSITIVE_INFINITY);
    if (orphans.length > 0) await solveOdds().then(() => resumeMatches(matches, orphans));
  };
  const keepUp = (quietMs: number): void => {
    Promise.all([resume(quietMs), deleteExpired(db, now())]).catch((err: unknown) =>
      log.error({ err }, 'Upkeep failed; trying again in a minute'),
    );
  };
  keepUp(0);
  const upkeep = setInterval(keepUp, UPKEEP_MS, UPKEEP_MS);

  return async () => {
    clearInterval(upkeep);
    outages.stop();
    matches.running.stopClocks();
    await router.drained();
    await matches.stop();
    await ledger.notes
      .flush()
      .catch((err: unknown) => log.warn({ err }, 'Some games will be shown again at the next start'));
  };
}

/** Pauses by the clock: nobody's answer waits for the whole table, and a busy process still finishes it soon. */
async function solveAllOdds(): Promise<void> {
  let breatheAt = 0;
  for (const _slice of solveInSlices()) {
    if (performance.now() < breatheAt) continue;
    await breathe();
    breatheAt = performance.now() + SOLVING_MS;
  }
}
