import { setImmediate as nextEventLoopTurn } from 'node:timers/promises';
import { type AutocompleteInteraction, type Interaction, InteractionResponseType } from 'discord.js';
import pLimit from 'p-limit';
import { StoreError } from '../store/error.js';
import type { Translator } from '../text/translator.js';
import { MODAL_FIELD, splitCustomId } from '../views/controls.js';
import type { ControlHandler, Request, SlashCommand } from './command.js';
import type { PageSender } from './page-sender.js';
import { playerOf } from './people.js';
import type { Place } from './place.js';
import { isForcedPrivate } from './place.js';
import { Quota } from './quota.js';
import { type Answerable, Reply } from './reply.js';

/** For one person. The quickest real play, aiming a gun, is about five clicks a second. */
const USE_LIMIT = { uses: 60, windowMs: 10_000 } as const;
/**
 * How many interactions begin in one turn of the event loop. An answer needs several turns to connect, send and
 * perhaps try again, so a backlog handled in one long turn would delay it several times over.
 */
const BEGUN_PER_TURN = 32;
/** About two seconds of work. */
const QUEUE_LIMIT = 1000;

export interface RouterOptions<Services> {
  readonly commands: readonly SlashCommand<Services>[];
  readonly services: Services;
  readonly sender: PageSender;
  readonly translatorFor: (language: string) => Translator;
  /** Called when an interaction does nothing, through no fault of its user's. */
  readonly onTurnedAway: () => void;
}

/** Hands each interaction to its command. Custom ids carry all that is needed, so buttons outlive the process. */
export class Router<Services> {
  readonly #options: RouterOptions<Services>;
  readonly #commands: ReadonlyMap<string, SlashCommand<Services>>;
  readonly #controls: ReadonlyMap<string, ControlHandler<Services>>;
  readonly #quota = new Quota(USE_LIMIT.uses, USE_LIMIT.windowMs);
  readonly #queue = pLimit(BEGUN_PER_TURN);
  readonly #handling = new Set<Promise<void>>();
  #unanswered = 0;

  constructor(options: RouterOptions<Services>) {
    const { commands } = options;
    this.#options = options;
    this.#commands = new Map(commands.map((command) => [command.name, command]));
    this.#controls = new Map(
      commands.flatMap(({ controls = [] }) => controls).map((handler) => [handler.name, handler]),
    );
  }

  /** How many interactions are waiting, for their answer or, once deferred, for their turn. */
  get backlog(): number {
    return Math.max(this.#unanswered, this.#queue.pendingCount);
  }

  route(interaction: Interaction, place: Place | undefined): void {
    const handling = this.#handle(interaction, place).finally(() => this.#handling.delete(handling));
    this.#handling.add(handling);
  }

  async drained(): Promise<void> {
    await Promise.all(this.#handling);
  }

  /** Never rejects. */
  async #handle(interaction: Interaction, place: Place | undefined): Promise<void> {
    const { sender, translatorFor, onTurnedAway } = this.#options;
    const t = translatorFor(interaction.locale);
    if (interaction.isAutocomplete()) return this.#suggest(interaction, t);
    if (!interaction.isChatInputCommand() && !interaction.isMessageComponent() && !interaction.isModalSubmit()) return;
    this.#unanswered++;
    const reply = new Reply(interaction, sender, t);
    void reply.answered.then(() => this.#unanswered--);
    const { user, member } = interaction;
    try {
      if (!this.#quota.take(user.id)) return await reply.privately({ content: t('notice.too-fast') });
      if (this.#queue.pendingCount >= QUEUE_LIMIT) {
        onTurnedAway();
        return await reply.privately({ content: t('notice.too-busy') });
      }
      if (!place) throw new Error('Discord sent an interaction without its channel');
      await this.#queue(nextEventLoopTurn);
      const request = {
        ...place,
        reply,
        player: playerOf(user, member),
        forcesPrivate: isForcedPrivate(interaction),
        t,
      };
      await (this.#dispatch(interaction, request) ?? reply.privately({ content: t('notice.unknown-control') }));
    } catch (err) {
      sender.report(err, 'Could not handle an interaction', { interaction: interaction.id });
      onTurnedAway();
      await reply.privately({ content: t(err instanceof StoreError ? 'notice.store-away' : 'notice.bug') });
    }
  }

  #dispatch(interaction: Answerable, request: Request): Promise<void> | undefined {
    const { services } = this.#options;
    if (interaction.isChatInputCommand())
      return this.#commands.get(interaction.commandName)?.run({ ...request, interaction }, services);
    const { prefix, parts } = splitCustomId(interaction.customId);
    return this.#controls.get(prefix)?.handle(request, parts, valueIn(interaction), services);
  }

  async #suggest(interaction: AutocompleteInteraction, t: Translator): Promise<void> {
    const { sender } = this.#options;
    try {
      const choices = this.#commands.get(interaction.commandName)?.suggest?.(interaction.options.getFocused(), t) ?? [];
      await sender.api.answer(interaction, InteractionResponseType.ApplicationCommandAutocompleteResult, {
        body: { choices },
      });
    } catch (err) {
      sender.report(err, 'Could not suggest');
    }
  }
}

function valueIn(interaction: Answerable): string {
  if (interaction.isStringSelectMenu()) return interaction.values[0] ?? '';
  return interaction.isModalSubmit() ? interaction.fields.getTextInputValue(MODAL_FIELD) : '';
}
