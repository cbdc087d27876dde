import { setImmediate as breathe } from 'node:timers/promises';
import type { Client } from 'discord.js';
import type { Logger } from 'pino';
import type { Services } from '../../commands/command.js';
import { COMMANDS } from '../../commands/index.js';
import { PING_LIMIT } from '../../commands/shared/invitations.js';
import { Api } from '../discord/api.js';
import { isServedBy, watchOutages } from '../discord/client.js';
import { Quota } from '../discord/quota.js';
import { Router } from '../discord/router.js';
import { Writers } from '../discord/writers.js';
import { solveInSlices } from '../games/duel/odds.js';
import { Ledger } from '../matches/ledger.js';
import { Matches } from '../matches/matches.js';
import { deleteOldDetails, resumeMatches } from '../matches/upkeep.js';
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

/** Wires the games to a client that has just become ready. Returns what stops them. */
export function openArena(
  client: Client<true>,
  db: Database,
  settings: BotSettings,
  { log, painter, makeSeed }: Parts,
): () => Promise<void> {
  const outlet = { api: new Api(client.rest, settings.token, client.application.id), painter, log };
  const ledger = new Ledger(db, GAMES);
  const writers = new Writers({ ...outlet, frameOf, ledger });
  const serves = (guildId: string | null): boolean => isServedBy(settings, guildId);
  const matches = new Matches({
    ledger,
    games: GAMES,
    display: writers,
    log,
    makeSeed,
    serves,
    wasDeafSince: watchOutages(client),
  });
  // Not at start-up: solving grows the heap by a quarter, which a bot that nobody is using need not pay.
  let solving: Promise<void> | undefined;
  const solveOdds = (): Promise<void> => (solving ??= solveAllOdds());
  const services: Services = {
    db,
    games: GAMES,
    ledger,
    matches,
    makeSeed,
    pings: new Quota(PING_LIMIT.uses, PING_LIMIT.windowMs),
    solveOdds,
    isAtCapacity: () => matches.running >= CAPACITY.matches || router.backlog > CAPACITY.backlog,
  };
  const router = new Router(COMMANDS, services, outlet);
  client.once('interactionCreate', () => void solveOdds());
  client.on('interactionCreate', (interaction) => router.route(interaction));

  // Later rounds take up what another process left behind when it stopped.
  const keepUp = (quietMs: number): void => {
    const chores = [resumeMatches(db, matches, serves, quietMs, solveOdds), deleteOldDetails(db)];
    Promise.all(chores).catch((err: unknown) => log.error({ err }, 'Upkeep failed; trying again in a minute'));
  };
  keepUp(0);
  const upkeep = setInterval(keepUp, UPKEEP_MS, UPKEEP_MS);

  return async () => {
    clearInterval(upkeep);
    await Promise.all([matches.stop(), router.drained()]);
    await writers.stop();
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
