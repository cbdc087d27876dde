import type { Client } from 'discord.js';
import type { Logger } from 'pino';
import type { Services } from '../../commands/command.js';
import type { Game } from '../../commands/game.js';
import { commandsFor } from '../../commands/index.js';
import { PING_LIMIT } from '../../commands/shared/pings.js';
import { Api } from '../discord/api.js';
import { type Connection, isFirstProcess, isServedBy } from '../discord/client.js';
import { ApplicationEmoji } from '../discord/emoji.js';
import { onReconnect } from '../discord/gateway.js';
import type { Load } from '../discord/load-meter.js';
import { PageSender } from '../discord/page-sender.js';
import { Quota } from '../discord/quota.js';
import { Router } from '../discord/router.js';
import { Writer } from '../discord/writer.js';
import type { Address, Match } from '../matches/match.js';
import { Matches } from '../matches/matches.js';
import { Outages } from '../matches/outages.js';
import { MatchRepository } from '../matches/repository.js';
import { gameOf } from '../matches/stored-game.js';
import { startUpkeep } from '../matches/upkeep.js';
import type { Database } from '../store/schema.js';
import type { Translator } from '../text/translator.js';
import type { Frame, Timing } from '../views/page.js';
import type { Painter } from '../views/pictures/painter.js';
import type { BotSettings } from './settings.js';

/** Past either of these, new games are refused so that those in progress stay quick. */
const CAPACITY = { matches: 20_000, backlog: 250 } as const;
const WARM_UP_AFTER_MS = 500;

/** What a test may replace. */
export interface BotOptions {
  readonly log: Logger;
  readonly games: readonly Game[];
  readonly painter: Painter;
  readonly load: Load;
  readonly makeSeed: () => string;
  readonly translatorFor: (language: string) => Translator;
}

export interface Games {
  running(): number;
  stop(): Promise<void>;
}

/** Joins the games to a client that has just become ready. */
export function wireUp(
  connection: Connection,
  client: Client<true>,
  db: Database,
  settings: BotSettings,
  options: BotOptions,
): Games {
  const { log, games, painter, load, makeSeed, translatorFor } = options;
  const { now } = connection.time;
  const api = new Api(client.rest, settings.token, client.application.id, connection.time);
  const emoji = new ApplicationEmoji(client.rest, client.application.id, isFirstProcess(settings), log);
  void emoji.sync();
  const sender = new PageSender(api, painter, emoji, load, log);
  const repository = new MatchRepository(db, games, now, log);
  const outages = new Outages(db, {
    isListening: (address) => connection.gateway.isListening(client, address),
    isFailing: () => api.isFailing,
  });
  onReconnect(client, () => outages.note());

  const frameOf = (match: Match, timing: Timing): Frame =>
    gameOf(games, match).view(translatorFor(match.language), { ...match, ...timing });
  const writerOptions = { sender, repository, now, translatorFor, frameOf };
  const serves = (address: Address): boolean => isServedBy(settings, address);
  const matches = new Matches({
    repository,
    outages,
    log,
    makeSeed,
    now,
    serves,
    ownShardId: settings.sharding?.ids[0] ?? 0,
    openDisplay: (source) => new Writer(source, writerOptions),
  });

  const services: Services = {
    db,
    games,
    repository,
    matches,
    makeSeed,
    now,
    translatorFor,
    pings: new Quota(PING_LIMIT.uses, PING_LIMIT.windowMs),
    isAtCapacity: () => matches.running.active >= CAPACITY.matches || router.backlog > CAPACITY.backlog,
  };
  const router = new Router({
    commands: commandsFor(games),
    services,
    sender,
    translatorFor,
    onTurnedAway: () => outages.note(),
  });
  client.on('interactionCreate', (interaction) => {
    load.noteInteraction();
    connection.time.notePassed(interaction.createdTimestamp);
    matches.running.retryIn(interaction.channelId ?? '');
    router.route(interaction, connection.placeOf(interaction.id));
  });

  // Not at start-up, since a bot that nobody is using need not pay for it, and not in a rush.
  const warmUp = (): Promise<unknown> => Promise.all(games.map((game) => game.warmUp?.()));
  const warmUpWhenQuiet = (): void =>
    void setTimeout(() => (load.isTooHighForFrames() ? warmUpWhenQuiet() : void warmUp()), WARM_UP_AFTER_MS).unref();
  client.once('interactionCreate', warmUpWhenQuiet);
  const stopUpkeep = startUpkeep({ db, matches, serves, now, log, warmUp });

  const stop = async (): Promise<void> => {
    stopUpkeep();
    emoji.stop();
    outages.stop();
    matches.running.stopClocks();
    await router.drained();
    await matches.stop();
    await repository.writeBehind
      .flush()
      .catch((err: unknown) => log.warn({ err }, 'Some games will be shown again at the next start'));
  };
  return { running: () => matches.running.active, stop };
}
