import { randomBytes } from 'node:crypto';
import { ApiError } from './errors.js';
import { checked, deferralBody, type Modal, modalBody, type Suggestion, suggestionsBody } from './limits.js';
import type { Message, Messages, Origin, Sent } from './messages.js';
import { snowflake } from './world.js';

export const TYPES = { command: 2, component: 3, autocomplete: 4, modal: 5 } as const;
const ANSWERS = { message: 4, loading: 5, silent: 6, update: 7, suggestions: 8, modal: 9 };
const LEGAL_ANSWERS = { 2: [4, 5, 9], 3: [4, 5, 6, 7, 9], 4: [8], 5: [4, 5, 6, 7] };
const DEADLINE_MS = 3000;
const TOKEN_LIFE_MS = 15 * 60_000;
const FOLLOW_UPS_WITHOUT_BOT = 5;

export interface Answer {
  readonly type: number;
  readonly afterMs: number;
  /** The token's `@original`, as the answer left it. */
  readonly message?: Message | undefined;
  readonly suggestions?: Suggestion[];
  readonly modal?: Modal;
}

export interface Interaction extends Origin {
  readonly id: string;
  readonly token: string;
  readonly type: (typeof TYPES)[keyof typeof TYPES];
  readonly clicked: Message | undefined;
  readonly createdAt: number;
  /** Undefined if the deadline passes first. */
  readonly answered: Promise<Answer | undefined>;
  readonly followUps: string[];
  answer?: Answer;
  /** Answers that came after the first. */
  extraAnswers: number;
  /** How many connected bots it was sent to. */
  receivers: number;
  isExpired: boolean;
}

/** The life of an interaction: one answer within three seconds, then a token for fifteen minutes. */
export class Interactions {
  readonly #byToken = new Map<string, Interaction>();
  readonly #waiting = new Map<Interaction, (answer?: Answer) => void>();
  readonly #messages: Messages;

  constructor(messages: Messages) {
    this.#messages = messages;
  }

  all(): Interaction[] {
    return [...this.#byToken.values()];
  }

  get unanswered(): Interaction[] {
    return [...this.#waiting.keys()];
  }

  open(type: Interaction['type'], origin: Origin, clicked?: Message): Interaction {
    let settle: (answer?: Answer) => void = () => {};
    const answered = new Promise<Answer | undefined>((resolve) => {
      settle = resolve;
    });
    const token = `aW50ZXJhY3Rpb246${randomBytes(120).toString('base64url')}`;
    const fresh = {
      id: snowflake(),
      createdAt: Date.now(),
      followUps: [],
      extraAnswers: 0,
      receivers: 0,
      isExpired: false,
    };
    const interaction = { ...origin, ...fresh, token, type, clicked, answered };
    const deadline = setTimeout(() => this.#waiting.get(interaction)?.(), DEADLINE_MS);
    this.#byToken.set(token, interaction);
    this.#waiting.set(interaction, (answer) => {
      clearTimeout(deadline);
      this.#waiting.delete(interaction);
      settle(answer);
    });
    return interaction;
  }

  answer(token: string, { body, uploads }: Sent): Answer {
    const interaction = this.#byToken.get(token);
    if (interaction?.answer) {
      interaction.extraAnswers++;
      throw new ApiError(40060);
    }
    const settle = interaction && this.#waiting.get(interaction);
    if (!settle) throw new ApiError(10062);
    const { type = 0, data } = body as { type?: number; data?: unknown };
    if (!LEGAL_ANSWERS[interaction.type].includes(type))
      throw new ApiError(50035, `type ${type} cannot answer this interaction`);
    interaction.answer = {
      type,
      afterMs: Date.now() - interaction.createdAt,
      ...this.#carryOut(interaction, type, { body: data, uploads }),
    };
    settle(interaction.answer);
    return interaction.answer;
  }

  followUp(token: string, sent: Sent): Message {
    const { answer, channel, user, installerId, followUps } = this.#live(token);
    if (channel.isWithoutBot && followUps.length >= FOLLOW_UPS_WITHOUT_BOT) throw new ApiError(40094);
    const original = answer?.message && this.#messages.find(answer.message.id);
    // Discord puts the first follow-up in place of "thinking", and keeps that one's visibility.
    if (original?.isLoading) return this.#messages.edit(original.id, sent);
    const message = this.#messages.create({ channel, user, installerId, command: undefined }, sent);
    followUps.push(message.id);
    return message;
  }

  /** A token reaches its `@original` and its own follow-ups, and nothing else. */
  messageIdFor(token: string, named: string): string {
    const { answer, followUps } = this.#live(token);
    const id =
      named === '@original' ? answer?.message?.id : [answer?.message?.id, ...followUps].find((own) => own === named);
    if (!id) throw new ApiError(10008);
    return id;
  }

  channelOf(token: string): string | undefined {
    return this.#byToken.get(token)?.channel.id;
  }

  #live(token: string): Interaction {
    const interaction = this.#byToken.get(token);
    if (!interaction?.answer) throw new ApiError(10015);
    if (interaction.isExpired || Date.now() - interaction.createdAt > TOKEN_LIFE_MS) throw new ApiError(50027);
    return interaction;
  }

  #carryOut({ channel, user, command, installerId, clicked }: Interaction, type: number, sent: Sent): Partial<Answer> {
    const origin = { channel, user, command, installerId };
    switch (type) {
      case ANSWERS.message:
        return { message: this.#messages.create(origin, sent) };
      case ANSWERS.loading:
        return { message: this.#messages.createLoading(origin, checked(deferralBody, sent.body).flags) };
      case ANSWERS.update:
        // Discord has been seen to drop the files that such an answer does not list.
        return { message: this.#messages.edit(clicked?.id ?? '', sent, { attachments: [] }) };
      case ANSWERS.suggestions:
        return { suggestions: checked(suggestionsBody, sent.body).choices };
      case ANSWERS.modal:
        return { modal: checked(modalBody, sent.body) };
      default:
        return { message: clicked };
    }
  }
}
