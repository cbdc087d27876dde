import type {
  APIApplicationCommandOptionChoice,
  ChatInputCommandInteraction,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { Player } from '../games/game.js';
import type { Place } from '../matches/match.js';
import type { Reply } from './reply.js';

/** Someone has used the bot. */
export interface Use {
  readonly reply: Reply;
  readonly player: Player;
  readonly place: Place;
  /** The newest message in the channel, if Discord said. */
  readonly lastMessageId: string | null;
}

export interface Invocation extends Use {
  readonly interaction: ChatInputCommandInteraction;
}

/** A button, a select or a modal. */
export interface Press extends Use {
  /** What its custom id carries after the command and the control. */
  readonly args: readonly string[];
  /** What was chosen or typed. */
  readonly value: string;
}

export interface CommandWith<Services> {
  readonly data: RESTPostAPIChatInputApplicationCommandsJSONBody;
  run(invocation: Invocation, services: Services): Promise<void>;
  suggest?(typed: string): APIApplicationCommandOptionChoice<string>[];
  readonly controls?: Readonly<Record<string, (press: Press, services: Services) => Promise<void>>>;
}
