import { PermissionFlagsBits } from 'discord.js';
import { itemAt } from '../games/lists.js';
import type { Match } from '../matches/match.js';
import { PLACEHOLDER } from '../views/notices.js';
import { type Api, ORIGINAL } from './api.js';
import { failureOf, Unreachable } from './failure.js';
import { type Payload, payloadOf } from './payload.js';
import type { Answerable } from './reply.js';

/** Discord's 15 minutes, less a margin. */
const TOKEN_LIFE_MS = 14.75 * 60_000;

interface Token {
  readonly value: string;
  readonly issuedAt: number;
}

interface Message {
  /** Unknown until Discord has said. */
  id: string | undefined;
  token: Token | undefined;
  /** Whether the token knows this message as `@original`, rather than by id. */
  isOriginal: boolean;
  /** Full, with a later message after it, so it never changes again. */
  isSealed: boolean;
}

interface Stored {
  messages: Message[];
  /** The newest token, for posting another message. */
  token: Token;
  seesChannel: boolean;
}

/** `willAnswer` if the match's first message is to be the answer to this interaction. */
export function firstScreen(interaction: Answerable, willAnswer: boolean): string {
  const token = tokenOf(interaction);
  const messages = willAnswer ? [{ id: undefined, token, isOriginal: true, isSealed: false }] : [];
  return JSON.stringify({ messages, token, seesChannel: seesChannel(interaction) } satisfies Stored);
}

export function lastMessageId(screen: string): string | undefined {
  return (JSON.parse(screen) as Stored).messages.at(-1)?.id;
}

/** The messages that show one match, each with the token that edits it. */
export class Screen {
  #stored: Stored;
  readonly #api: Api;
  readonly #channelId: string;
  readonly #onChange: (stored: string) => void;

  constructor({ screen, place }: Match, api: Api, onChange: (stored: string) => void) {
    this.#stored = JSON.parse(screen);
    this.#api = api;
    this.#channelId = place.channelId;
    this.#onChange = onChange;
  }

  get length(): number {
    return this.#stored.messages.length;
  }

  /** True if no message is known to exist, which is so when a first answer never landed. */
  get isBlank(): boolean {
    return this.#stored.messages.every(({ id }) => id === undefined);
  }

  /** A click on a message that we have not yet heard the id of can only be on that one. */
  indexOf(messageId: string): number {
    return this.#stored.messages.findIndex(({ id }) => (id ?? messageId) === messageId);
  }

  isSealed(index: number): boolean {
    return this.#stored.messages[index]?.isSealed ?? false;
  }

  seal(index: number): void {
    this.#change(index, { isSealed: true });
  }

  hasLiveToken(index: number): boolean {
    return isLive(this.#stored.messages[index]?.token);
  }

  /** Only once the interaction's answer has made this message its `@original`. */
  adopt(index: number, id: string | undefined, interaction: Answerable): void {
    const token = tokenOf(interaction);
    const isOtherMessage = this.#stored.messages[index]?.id !== id;
    this.#stored.messages[index] = { id, token, isOriginal: true, isSealed: !isOtherMessage && this.isSealed(index) };
    this.#stored.seesChannel = seesChannel(interaction);
    this.#stored.token = token;
    this.#save();
  }

  /** Lets go of every message, and returns the call that deletes them. One that survives keeps working buttons. */
  vacate(interaction: Answerable): () => void {
    const vacated = this.#stored.messages.splice(0);
    this.#stored.token = tokenOf(interaction);
    return () => {
      for (const { id, token, isOriginal } of vacated) {
        if (id && isLive(token)) this.#api.delete(token.value, isOriginal ? ORIGINAL : id).catch(() => {});
      }
    };
  }

  /** Takes over a stored screen that has a newer message, which only another process can have made. True if it did. */
  follow(screen: string): boolean {
    const isNewer = BigInt(lastMessageId(screen) ?? 0) > BigInt(this.#stored.messages.at(-1)?.id ?? 0);
    if (isNewer) this.#stored = JSON.parse(screen);
    return isNewer;
  }

  /** A follow-up can land twice, so it carries nothing but a placeholder. */
  async append(): Promise<void> {
    const { token, messages } = this.#stored;
    if (!isLive(token)) throw new Unreachable();
    const id = await this.#api.followUp(token.value, payloadOf(PLACEHOLDER));
    messages.push({ id, token, isOriginal: false, isSealed: false });
    this.#save();
  }

  async edit(index: number, payload: Payload): Promise<void> {
    const { id, token, isOriginal } = itemAt(this.#stored.messages, index);
    if (!isLive(token)) return this.#editInChannel(id, payload);
    try {
      const editedId = await this.#api.edit(token.value, isOriginal || !id ? ORIGINAL : id, payload);
      if (!id) this.#change(index, { id: editedId });
    } catch (error) {
      if (failureOf(error).kind !== 'dead-token') throw error;
      if (this.#stored.messages[index]?.token === token) this.#change(index, { token: undefined });
      await this.edit(index, payload);
    }
  }

  async #editInChannel(id: string | undefined, payload: Payload): Promise<void> {
    if (!id || !this.#stored.seesChannel) throw new Unreachable();
    try {
      await this.#api.editInChannel(this.#channelId, id, payload);
    } catch (error) {
      // On this route "no access" says nothing about the message, which a click can still reach.
      throw failureOf(error).kind === 'gone' ? new Unreachable() : error;
    }
  }

  #change(index: number, changes: Partial<Message>): void {
    Object.assign(itemAt(this.#stored.messages, index), changes);
    this.#save();
  }

  #save(): void {
    this.#onChange(JSON.stringify(this.#stored));
  }
}

function tokenOf({ token, createdTimestamp }: Answerable): Token {
  return { value: token, issuedAt: createdTimestamp };
}

function isLive(token: Token | undefined): token is Token {
  return token !== undefined && Date.now() - token.issuedAt < TOKEN_LIFE_MS;
}

function seesChannel({ guildId, appPermissions }: Answerable): boolean {
  return guildId === null || appPermissions.has(PermissionFlagsBits.ViewChannel);
}
