import type { CommandWith, Press } from '../src/discord/command.js';
import type { Cause } from '../src/discord/message-sync.js';
import type { Quota } from '../src/discord/quota.js';
import type { Games, Ledger } from '../src/matches/ledger.js';
import type { Matches } from '../src/matches/matches.js';
import type { Database } from '../src/store/schema.js';

/** All that a command can reach. */
export interface Services {
  readonly db: Database;
  readonly games: Games;
  readonly ledger: Ledger;
  readonly matches: Matches<Cause>;
  readonly pings: Quota;
  readonly makeSeed: () => string;
  /** Discord's time. */
  readonly now: () => number;
  /** Settles once every pairing has been solved, a slice at a time. */
  readonly solveOdds: () => Promise<void>;
  readonly isAtCapacity: () => boolean;
}

export type Command = CommandWith<Services>;
export type Control = (press: Press, services: Services) => Promise<void>;
