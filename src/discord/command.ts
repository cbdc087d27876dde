import type {
  APIApplicationCommandOption,
  APIApplicationCommandOptionChoice,
  ChatInputCommandInteraction,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { Player } from '../games/players.js';
import type { Translator } from '../text/translator.js';
import type { Controls } from '../views/controls.js';
import type { Place } from './place.js';
import type { Reply } from './reply.js';

/** Someone has used the bot. */
export interface Request extends Place {
  readonly reply: Reply;
  readonly player: Player;
  /** Discord shows every answer to this user alone. */
  readonly forcesPrivate: boolean;
  /** In the user's own language. */
  readonly t: Translator;
}

export interface CommandRequest extends Request {
  readonly interaction: ChatInputCommandInteraction;
}

/** From a button, a select or a modal. */
export interface ControlRequest<Args> extends Request {
  readonly args: Args;
}

/** All that Discord is told of a command, its name aside. */
type CommandData = Omit<RESTPostAPIChatInputApplicationCommandsJSONBody, 'name'>;
export type CommandOption = APIApplicationCommandOption;

export interface SlashCommand<Services> {
  readonly name: string;
  /** What `/help` shows after the name. */
  readonly example?: string;
  describe(t: Translator): CommandData;
  run(request: CommandRequest, services: Services): Promise<void>;
  suggest?(typed: string, t: Translator): APIApplicationCommandOptionChoice<string>[];
  readonly controls?: readonly ControlHandler<Services>[];
}

export interface ControlHandler<Services> {
  /** What its custom ids begin with, such as `smash:aim`. */
  readonly name: string;
  /** Undefined if the rest of the id, or the value, is not what the control takes. */
  handle(request: Request, parts: readonly string[], value: string, services: Services): Promise<void> | undefined;
}

/** `Args` has, by control, the arguments that it carries. */
export type Handlers<Args, Services> = {
  readonly [Name in keyof Args]: (request: ControlRequest<Args[Name]>, services: Services) => Promise<void>;
};

/** Joins each control to its handler. Leaving one out does not compile. */
export function joinHandlers<Args, Services>(
  controls: Controls<Args>,
  handlers: NoInfer<Handlers<Args, Services>>,
): ControlHandler<Services>[] {
  return (Object.keys(controls) as (keyof Args)[]).map((key) => ({
    name: controls[key].prefix,
    handle(request, parts, value, services) {
      const args = controls[key].parse(parts, value);
      return args && handlers[key]({ ...request, args }, services);
    },
  }));
}
