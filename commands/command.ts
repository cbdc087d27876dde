import {
  type ControlHandler,
  type ControlRequest,
  type Handlers,
  joinHandlers,
  type SlashCommand,
} from '../src/discord/command.js';
import type { PendingInteraction } from '../src/discord/message-sync.js';
import type { Quota } from '../src/discord/quota.js';
import type { Matches } from '../src/matches/matches.js';
import type { MatchRepository } from '../src/matches/repository.js';
import type { Database } from '../src/store/schema.js';
import type { Translator } from '../src/text/translator.js';
import type { Controls } from '../src/views/controls.js';
import type { Game } from './game.js';

/** All that a command can reach. */
export interface Services {
  readonly db: Database;
  readonly games: readonly Game[];
  readonly repository: MatchRepository;
  readonly matches: Matches<PendingInteraction>;
  readonly pings: Quota;
  readonly translatorFor: (language: string) => Translator;
  readonly makeSeed: () => string;
  /** Discord's time. */
  readonly now: () => number;
  readonly isAtCapacity: () => boolean;
}

export type Command = SlashCommand<Services>;
export type Handler<Args> = (request: ControlRequest<Args>, services: Services) => Promise<void>;

/** The arguments of any control that belongs to a match. */
export interface OfMatch {
  readonly match: string;
}

/** Gives each control its handler. */
export function handle<Args>(
  controls: Controls<Args>,
  handlers: NoInfer<Handlers<Args, Services>>,
): ControlHandler<Services>[] {
  return joinHandlers<Args, Services>(controls, handlers);
}
