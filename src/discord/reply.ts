import {
  InteractionResponseType as Answer,
  type APIModalInteractionResponseCallbackData,
  type ChatInputCommandInteraction,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalSubmitInteraction,
} from 'discord.js';
import { FOLLOW_UP_NOTICE, notice } from '../views/notices.js';
import { needsDrawing, type Page } from '../views/page.js';
import { ORIGINAL } from './api.js';
import { failureOf, pause, retryDelay } from './failure.js';
import { type Outlet, sendPage } from './outlet.js';
import { type Payload, payloadOf, withFields } from './payload.js';

export type Answerable = ChatInputCommandInteraction | MessageComponentInteraction | ModalSubmitInteraction;

/** Half of Discord's deadline. */
const DEFER_AFTER_MS = 1500;
const PRIVATE = { flags: MessageFlags.Ephemeral };

/** What the one answer to an interaction made of its token's `@original`. */
type Original = 'clicked-message' | 'new-message' | 'private-placeholder' | 'apology' | 'nothing';

/** Answers one interaction: exactly once, and in time. No method rejects. */
export class Reply {
  readonly interaction: Answerable;
  readonly #outlet: Outlet;
  readonly #deadline: NodeJS.Timeout;
  readonly #onAnswered: () => void;
  #answer: Promise<Original> | undefined;

  constructor(interaction: Answerable, outlet: Outlet, onAnswered: () => void) {
    this.interaction = interaction;
    this.#outlet = outlet;
    this.#onAnswered = onAnswered;
    this.#deadline = setTimeout(() => this.#defer(), DEFER_AFTER_MS);
  }

  get isAnswered(): boolean {
    return this.#answer !== undefined;
  }

  get clickedMessage(): MessageComponentInteraction['message'] | undefined {
    return ('message' in this.interaction && this.interaction.message) || undefined;
  }

  async privately(page: Page): Promise<void> {
    if (!this.#answer) {
      await this.#answerWith(Answer.ChannelMessageWithSource, 'new-message', page, PRIVATE);
      return;
    }
    const original = await this.#answer;
    if (original === 'private-placeholder') await this.#fillPlaceholder(page);
    else
      await this.#persist(page, (payload) =>
        this.#outlet.api.followUp(this.interaction.token, withFields(payload, PRIVATE)),
      );
  }

  /** For a public page that is sent once and never changes. */
  async publicly(page: Page): Promise<void> {
    const posted = await this.post(page);
    if (!posted) await this.#persist(page, (payload) => this.#outlet.api.followUp(this.interaction.token, payload));
    else if (!posted.hasPage) await this.#editOriginal(page);
  }

  /**
   * Makes a public message as the answer itself, with the page in it unless that needs drawing.
   * Undefined if the answer is already spent, when only a follow-up can make one.
   */
  async post(page: Page, pinged?: string): Promise<{ id: string | undefined; hasPage: boolean } | undefined> {
    if (this.#answer) {
      if ((await this.#answer) === 'private-placeholder') await this.#fillPlaceholder(FOLLOW_UP_NOTICE);
      return undefined;
    }
    const mentions = pinged ? { allowed_mentions: { users: [pinged] } } : {};
    let id: string | undefined;
    const send = async (type: Answer, payload?: Payload): Promise<void> => {
      id = await this.#outlet.api.answer(this.interaction, type, payload, true);
    };
    const original = await this.#claim('new-message', () =>
      needsDrawing(page)
        ? send(Answer.DeferredChannelMessageWithSource)
        : sendPage(this.#outlet, page, (payload) =>
            send(Answer.ChannelMessageWithSource, withFields(payload, mentions)),
          ),
    );
    if (original === 'apology') return undefined;
    // With no id the answer failed, or landed unheard. An edit will tell which.
    return { id, hasPage: id !== undefined && !needsDrawing(page) };
  }

  /** Replaces the clicked message. True if the page is there and this token can now edit it. */
  async update(page: Page): Promise<boolean> {
    if (!this.#answer)
      return (await this.#answerWith(Answer.UpdateMessage, 'clicked-message', page)) === 'clicked-message';
    return (await this.#answer) === 'clicked-message' && this.#editOriginal(page);
  }

  /** Acknowledges a click and shows nothing. True if this token can now edit the clicked message. */
  async hold(): Promise<boolean> {
    return (
      (await (this.#answer ?? this.#answerBare(Answer.DeferredMessageUpdate, 'clicked-message'))) === 'clicked-message'
    );
  }

  /** False if it is too late: a modal can only be the first answer. */
  async modal(body: APIModalInteractionResponseCallbackData): Promise<boolean> {
    if (this.#answer) return false;
    await this.#answerBare(Answer.Modal, 'nothing', { body });
    return true;
  }

  /** Another process has answered this interaction. */
  drop(): void {
    if (!this.#answer) void this.#claim('nothing', async () => {});
  }

  /** Privately for a command, since that cannot be changed later and the answer may be a refusal. */
  #defer(): void {
    if (this.clickedMessage) void this.hold();
    else void this.#answerBare(Answer.DeferredChannelMessageWithSource, 'private-placeholder', { body: PRIVATE });
  }

  #answerBare(type: Answer, original: Original, payload?: Payload): Promise<Original> {
    return this.#claim(original, () => this.#outlet.api.answer(this.interaction, type, payload));
  }

  #answerWith(type: Answer, original: Original, page: Page, fields: object = {}): Promise<Original> {
    const send = (payload: Payload): Promise<unknown> =>
      this.#outlet.api.answer(this.interaction, type, withFields(payload, fields));
    return this.#claim(original, () => sendPage(this.#outlet, page, send));
  }

  #claim(original: Original, send: () => Promise<unknown>): Promise<Original> {
    clearTimeout(this.#deadline);
    this.#answer = send()
      .then(
        () => original,
        (error: unknown) => this.#recover(error),
      )
      .finally(this.#onAnswered);
    return this.#answer;
  }

  /** An answer that Discord would not take, as its AutoMod may not, leaves the interaction still waiting for one. */
  async #recover(err: unknown): Promise<Original> {
    const { api, log } = this.#outlet;
    log.warn({ err, interaction: this.interaction.id }, 'Could not answer an interaction');
    const { kind } = failureOf(err);
    if (kind !== 'refused' && kind !== 'gone') return 'nothing';
    const apology = withFields(payloadOf(notice('not-shown')), PRIVATE);
    await api.answer(this.interaction, Answer.ChannelMessageWithSource, apology).catch(() => {});
    return 'apology';
  }

  async #fillPlaceholder(page: Page): Promise<void> {
    this.#answer = Promise.resolve('new-message');
    await this.#editOriginal(page);
  }

  #editOriginal(page: Page): Promise<boolean> {
    return this.#persist(page, (payload) => this.#outlet.api.edit(this.interaction.token, ORIGINAL, payload));
  }

  async #persist(page: Page, send: (payload: Payload) => Promise<unknown>): Promise<boolean> {
    for (let failures = 0; ; failures++) {
      try {
        await sendPage(this.#outlet, page, send);
        return true;
      } catch (err) {
        const delay = retryDelay(failureOf(err), failures);
        if (delay !== undefined) {
          await pause(delay);
          continue;
        }
        this.#outlet.log.warn({ err, interaction: this.interaction.id }, 'Could not send a reply');
        return false;
      }
    }
  }
}
