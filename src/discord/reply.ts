import {
  InteractionResponseType as Answer,
  type APIModalInteractionResponseCallbackData,
  type ChatInputCommandInteraction,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalSubmitInteraction,
} from 'discord.js';
import type { Translator } from '../text/translator.js';
import { needsDrawing, type Page } from '../views/page.js';
import { ORIGINAL, UPLOAD_MS } from './api.js';
import { type CallError, isCallError } from './call-error.js';
import type { PageSender } from './page-sender.js';
import { notifying, type Payload, payloadOf, privateIf, withFields } from './payload.js';
import { backOffMs, retrying, sleep } from './retry.js';

export type Answerable = ChatInputCommandInteraction | MessageComponentInteraction | ModalSubmitInteraction;

/** Half of Discord's deadline. */
const DEFER_AFTER_MS = 1500;
/** With the back-off, about three minutes of trying. */
const MOST_RETRIES = 10;
const PRIVATE = { flags: MessageFlags.Ephemeral };

/** What the one answer to an interaction made of its token's `@original`. */
type Original = 'clicked-message' | 'new-message' | 'private-placeholder' | 'apology' | 'nothing';

/** A message made by an answer. With no id the answer failed, or landed unheard; an edit will tell which. */
export interface Posted {
  readonly id: string | undefined;
  /** False if it still lacks the page, or the page's picture. */
  readonly isComplete: boolean;
}

/** Answers one interaction: exactly once, and in time. No failure of Discord's makes a method reject. */
export class Reply {
  readonly interaction: Answerable;
  /** Settles once the one answer has been given, by whichever code gives it. */
  readonly answered: Promise<void>;
  /** Discord showed a message that was meant for everyone to this user alone. */
  wasMadePrivate = false;
  readonly #sender: PageSender;
  readonly #t: Translator;
  readonly #deadline: NodeJS.Timeout;
  #onAnswered = (): void => {};
  #answer: Promise<Original> | undefined;

  constructor(interaction: Answerable, sender: PageSender, t: Translator) {
    this.interaction = interaction;
    this.answered = new Promise((resolve) => {
      this.#onAnswered = resolve;
    });
    this.#sender = sender;
    this.#t = t;
    this.#deadline = setTimeout(() => this.#defer(), DEFER_AFTER_MS);
  }

  get isAnswered(): boolean {
    return this.#answer !== undefined;
  }

  get clickedMessage(): MessageComponentInteraction['message'] | undefined {
    return ('message' in this.interaction && this.interaction.message) || undefined;
  }

  async privately(page: Page): Promise<void> {
    if (!this.#answer) await this.#answerWith(Answer.ChannelMessageWithSource, 'new-message', page, PRIVATE);
    else if ((await this.#answer) === 'private-placeholder') await this.#fillPlaceholder(page);
    else await this.#followUp(page, PRIVATE);
  }

  /** For a public page that is sent once and never changes. It notifies whom it mentions. False if nobody else got it. */
  async publicly(page: Page): Promise<boolean> {
    const posted = await this.post(page, page.mentions ?? []);
    if (!posted) return this.#followUp(page, {});
    return (posted.isComplete || (await this.#editOriginal(page))) && !this.wasMadePrivate;
  }

  /** Makes a message as the answer itself. Undefined if the answer is spent, when only a follow-up can. */
  async post(page: Page, pinged: readonly string[], isPrivate = false): Promise<Posted | undefined> {
    if (this.#answer) {
      if ((await this.#answer) === 'private-placeholder')
        await this.#fillPlaceholder({ content: this.#t('notice.see-below') });
      return undefined;
    }
    let id: string | undefined;
    let isComplete = false;
    const send = async (type: Answer, payload?: Payload): Promise<void> => {
      const made = await this.#sender.api.answer(this.interaction, type, payload, true);
      id = made?.response_message_id;
      this.wasMadePrivate = !isPrivate && made?.response_message_ephemeral === true;
    };
    const original = await this.#claim('new-message', async () => {
      if (needsDrawing(page)) return send(Answer.DeferredChannelMessageWithSource, privateIf(isPrivate, { body: {} }));
      isComplete = await this.#sender.send(page, (payload) =>
        send(Answer.ChannelMessageWithSource, privateIf(isPrivate, notifying(payload, pinged))),
      );
    });
    return original === 'apology' ? undefined : { id, isComplete: isComplete && id !== undefined };
  }

  /** Replaces the clicked message. True if the page is there and this token can now edit it. */
  async update(page: Page): Promise<boolean> {
    if (!this.#answer)
      return (await this.#answerWith(Answer.UpdateMessage, 'clicked-message', page)) === 'clicked-message';
    return (await this.#answer) === 'clicked-message' && this.#editOriginal(page);
  }

  /** Answers a click and shows nothing. True if this token can now edit the clicked message. */
  async acknowledge(): Promise<boolean> {
    const answer = this.#answer ?? this.#answerBare(Answer.DeferredMessageUpdate, 'clicked-message');
    return (await answer) === 'clicked-message';
  }

  /** False if it is too late: a modal can only be the first answer. */
  async modal(body: APIModalInteractionResponseCallbackData): Promise<boolean> {
    if (this.#answer) return false;
    await this.#answerBare(Answer.Modal, 'nothing', { body: { ...body } });
    return true;
  }

  /** Another process has answered this interaction. */
  drop(): void {
    if (!this.#answer) void this.#claim('nothing', async () => {});
  }

  /** Privately for a command, since that cannot be changed later and the answer may be a refusal. */
  #defer(): void {
    if (this.clickedMessage) void this.acknowledge();
    else void this.#answerBare(Answer.DeferredChannelMessageWithSource, 'private-placeholder', { body: PRIVATE });
  }

  #answerBare(type: Answer, original: Original, payload?: Payload): Promise<Original> {
    return this.#claim(original, () => this.#sender.api.answer(this.interaction, type, payload));
  }

  /** A picture that is too slow for the answer follows it in an edit. */
  async #answerWith(type: Answer, original: Original, page: Page, fields: object = {}): Promise<Original> {
    let isComplete = !page.picture;
    const result = await this.#claim(original, async () => {
      isComplete = await this.#sender.send(page, (payload) =>
        this.#sender.api.answer(this.interaction, type, withFields(payload, fields)),
      );
    });
    // Without the controls, which a later click may have changed by the time that it lands.
    if (!isComplete && result !== 'apology') await this.#editOriginal(page, { components: undefined });
    return result;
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
    this.#report(err, 'Could not answer an interaction');
    if (!isCallError(err, 'refused', 'not-found', 'closed')) return 'nothing';
    const apology = withFields(payloadOf({ content: this.#t('notice.not-shown') }), PRIVATE);
    await this.#sender.api.answer(this.interaction, Answer.ChannelMessageWithSource, apology).catch(() => {});
    return 'apology';
  }

  async #fillPlaceholder(page: Page): Promise<void> {
    this.#answer = Promise.resolve('new-message');
    await this.#editOriginal(page);
  }

  #followUp(page: Page, fields: object): Promise<boolean> {
    const { api } = this.#sender;
    return this.#deliver(page, (payload) => api.followUp(this.interaction.token, withFields(payload, fields)));
  }

  #editOriginal(page: Page, fields: object = {}): Promise<boolean> {
    const { api } = this.#sender;
    return this.#deliver(page, (payload) =>
      api.edit(this.interaction.token, ORIGINAL, withFields(payload, fields), UPLOAD_MS.page),
    );
  }

  async #deliver(page: Page, send: (payload: Payload) => Promise<unknown>): Promise<boolean> {
    const wait = async (error: CallError, earlier: number): Promise<boolean> => {
      const ms = earlier < MOST_RETRIES && error.kind !== 'closed' ? backOffMs(error, earlier) : undefined;
      if (ms !== undefined) await sleep(ms);
      return ms !== undefined;
    };
    try {
      await retrying(() => this.#sender.send(page, send), wait);
      return true;
    } catch (err) {
      this.#report(err, 'Could not send a reply');
      return false;
    }
  }

  #report(err: unknown, message: string): void {
    this.#sender.report(err, message, { interaction: this.interaction.id });
  }
}
