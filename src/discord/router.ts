import { setImmediate as breathe } from 'node:timers/promises';
import { type AutocompleteInteraction, type Interaction, InteractionResponseType } from 'discord.js';
import pLimit from 'p-limit';
import { StoreError } from '../store/error.js';
import { MODAL_FIELD, parseControlId } from '../views/controls.js';
import { notice } from '../views/notices.js';
import type { ChannelDetails } from './channel-details.js';
import type { CommandWith, Use } from './command.js';
import type { Outlet } from './outlet.js';
import { playerOf } from './people.js';
import { Quota } from './quota.js';
import { type Answerable, Reply } from './reply.js';

/** For one person. The quickest real play, aiming a gun, is about five clicks a second. */
const USE_LIMIT = { uses: 60, windowMs: 10_000 } as const;
/**
 * How many interactions begin in one turn of the event loop. An answer needs several turns to connect, send and
 * perhaps try again, so a backlog handled in one long turn would delay it several times over.
 */
const BEGUN_PER_TURN = 8;
/** About four seconds of work. */
const LINE_LIMIT = 1000;

/** Hands each interaction to its command. Custom ids carry all that is needed, so buttons outlive the process. */
export class Router<Services> {
  readonly #commands: ReadonlyMap<string, CommandWith<Services>>;
  readonly #services: Services;
  readonly #outlet: Outlet;
  readonly #onTurnedAway: () => void;
  readonly #quota = new Quota(USE_LIMIT.uses, USE_LIMIT.windowMs);
  readonly #line = pLimit(BEGUN_PER_TURN);
  readonly #handling = new Set<Promise<void>>();
  #unanswered = 0;

  /** `onTurnedAway` is called when an interaction does nothing, through no fault of its user's. */
  constructor(
    commands: readonly CommandWith<Services>[],
    services: Services,
    outlet: Outlet,
    onTurnedAway: () => void,
  ) {
    this.#commands = new Map(commands.map((command) => [command.data.name, command]));
    this.#services = services;
    this.#outlet = outlet;
    this.#onTurnedAway = onTurnedAway;
  }

  /** How many interactions are waiting, for their answer or, once deferred, for their turn. */
  get backlog(): number {
    return Math.max(this.#unanswered, this.#line.pendingCount);
  }

  route(interaction: Interaction, channel: ChannelDetails): void {
    const handling = this.#handle(interaction, channel).finally(() => this.#handling.delete(handling));
    this.#handling.add(handling);
  }

  async drained(): Promise<void> {
    await Promise.all(this.#handling);
  }

  /** Never rejects. */
  async #handle(interaction: Interaction, { parentId, lastMessageId }: ChannelDetails): Promise<void> {
    if (interaction.isAutocomplete()) return this.#suggest(interaction);
    if (!interaction.isChatInputCommand() && !interaction.isMessageComponent() && !interaction.isModalSubmit()) return;
    this.#unanswered++;
    const reply = new Reply(interaction, this.#outlet);
    void reply.answered.then(() => this.#unanswered--);
    const { user, member, guildId, channelId } = interaction;
    try {
      if (!this.#quota.take(user.id)) return await reply.privately(notice('too-fast'));
      if (this.#line.pendingCount >= LINE_LIMIT) {
        this.#onTurnedAway();
        return await reply.privately(notice('swamped'));
      }
      if (!channelId) throw new Error('Discord sent an interaction without its channel');
      await this.#line(breathe);
      const place = { guildId, channelId, parentId };
      await (this.#dispatch(interaction, { reply, player: playerOf(user, member), place, lastMessageId }) ??
        reply.privately(notice('unknown-control')));
    } catch (err) {
      this.#outlet.log.error({ err, interaction: interaction.id }, 'Could not handle an interaction');
      this.#onTurnedAway();
      await reply.privately(notice(err instanceof StoreError ? 'store-away' : 'bug'));
    }
  }

  #dispatch(interaction: Answerable, use: Use): Promise<void> | undefined {
    if (interaction.isChatInputCommand()) {
      return this.#commands.get(interaction.commandName)?.run({ ...use, interaction }, this.#services);
    }
    const { command, control, args } = parseControlId(interaction.customId);
    return this.#commands
      .get(command)
      ?.controls?.[control]?.({ ...use, args, value: valueIn(interaction) }, this.#services);
  }

  async #suggest(interaction: AutocompleteInteraction): Promise<void> {
    try {
      const choices = this.#commands.get(interaction.commandName)?.suggest?.(interaction.options.getFocused()) ?? [];
      await this.#outlet.api.answer(interaction, InteractionResponseType.ApplicationCommandAutocompleteResult, {
        body: { choices },
      });
    } catch (err) {
      this.#outlet.log.warn({ err }, 'Could not suggest');
    }
  }
}

function valueIn(interaction: Answerable): string {
  if (interaction.isStringSelectMenu()) return interaction.values[0] ?? '';
  return interaction.isModalSubmit() ? interaction.fields.getTextInputValue(MODAL_FIELD) : '';
}
