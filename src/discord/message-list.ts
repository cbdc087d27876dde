import { itemAt } from '../games/lists.js';
import type { Match } from '../matches/match.js';
import { type Api, ORIGINAL, UPLOAD_MS } from './api.js';
import { CallError, isCallError } from './call-error.js';
import type { Payload } from './payload.js';
import { isForcedPrivate } from './place.js';
import type { Answerable } from './reply.js';
import { NOT_FOUND_WAITS_MS } from './retry.js';
import type { StoredMessage, StoredMessages } from './stored-messages.js';
import { channelAccessOf, isLive, lastMessageId, tokenOf } from './stored-messages.js';

/** The messages that show one match, each with the token that edits it. */
export class MessageList {
  #stored: StoredMessages;
  readonly #isPrivate: boolean;
  readonly #api: Api;
  readonly #now: () => number;
  readonly #onChange: (stored: string) => void;
  /** Edits in a row that Discord answered with 404. */
  #misses = 0;

  constructor({ messages, isPrivate }: Match, api: Api, now: () => number, onChange: (stored: string) => void) {
    this.#stored = JSON.parse(messages);
    this.#isPrivate = isPrivate;
    this.#api = api;
    this.#now = now;
    this.#onChange = onChange;
  }

  get length(): number {
    return this.#stored.messages.length;
  }

  get lastId(): string | undefined {
    return this.#stored.messages.at(-1)?.id;
  }

  get isFull(): boolean {
    return this.#stored.isFull === true;
  }

  /** False if no message is known to exist, as before the first answer has landed. */
  get hasMessageId(): boolean {
    return this.#stored.messages.some(({ id }) => id !== undefined);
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
    return isLive(this.#stored.messages[index]?.token, this.#now());
  }

  /** For an announcement or a repost. True the first time. */
  markPosted(id: string): boolean {
    if (this.#stored.posted.includes(id)) return false;
    this.#stored.posted.push(id);
    this.#save();
    return true;
  }

  takesPictures(index: number): boolean {
    return this.hasLiveToken(index) || this.#stored.channelAccess === 'pictures';
  }

  /** Only once the interaction's answer has made this message its `@original`. */
  adopt(index: number, id: string | undefined, interaction: Answerable): void {
    const token = tokenOf(interaction);
    const isSealed = this.#stored.messages[index]?.id === id && this.isSealed(index);
    this.#stored.messages[index] = { id, token, isOriginal: true, isSealed };
    this.#stored.channelAccess = channelAccessOf(interaction);
    // What this token posted would be seen by its user alone.
    if (this.#isPrivate || !isForcedPrivate(interaction)) this.#stored.token = token;
    this.#misses = 0;
    this.#save();
  }

  /** Lets go of every message, and returns the call that deletes them. One that survives keeps working buttons. */
  vacate(interaction: Answerable): () => void {
    this.#stored.token = tokenOf(interaction);
    this.#stored.channelAccess = channelAccessOf(interaction);
    return this.#letGo();
  }

  /** Puts one new message in the place of all, once it surely exists, and returns the call that deletes those. */
  async replace(payload: Payload): Promise<() => void> {
    const { token } = this.#stored;
    const id = await this.post(payload);
    const deleteOld = this.#letGo();
    this.#stored.messages.push({ id, token, isOriginal: false, isSealed: false });
    this.#save();
    return deleteOld;
  }

  /** Takes over a stored list that has a newer message, which only another process can have made. True if it did. */
  follow(stored: string): boolean {
    const isNewer = BigInt(lastMessageId(stored) ?? 0) > BigInt(this.lastId ?? 0);
    if (isNewer) this.#stored = JSON.parse(stored);
    return isNewer;
  }

  /** Posts a message that is not one of the match's own, and returns its id. */
  async post(payload: Payload): Promise<string> {
    const { token } = this.#stored;
    if (!isLive(token, this.#now())) throw outOfReach();
    return this.#api.followUp(token.value, payload);
  }

  async append(payload: Payload): Promise<void> {
    const { token, messages } = this.#stored;
    try {
      messages.push({ id: await this.post(payload), token, isOriginal: false, isSealed: false });
    } catch (error) {
      if (!isCallError(error, 'out-of-follow-ups') || messages.length === 0) throw error;
      this.#stored.isFull = true;
    }
    this.#save();
  }

  async edit(index: number, payload: Payload, match: Match): Promise<void> {
    const { id, token, isOriginal } = itemAt(this.#stored.messages, index);
    if (!isLive(token, this.#now())) return this.#editInChannel(match, id, payload);
    try {
      const editedId = await this.#api.edit(
        token.value,
        isOriginal || !id ? ORIGINAL : id,
        payload,
        UPLOAD_MS.game,
        !id,
      );
      this.#misses = 0;
      if (!id) this.#change(index, { id: editedId });
    } catch (error) {
      const isGone = isCallError(error, 'not-found') && ++this.#misses > NOT_FOUND_WAITS_MS.length;
      if (!isGone && !isCallError(error, 'expired')) throw error;
      if (this.#stored.messages[index]?.token === token) this.#change(index, { token: undefined });
      await this.edit(index, payload, match);
    }
  }

  async #editInChannel({ channel }: Match, id: string | undefined, payload: Payload): Promise<void> {
    if (!id || this.#isPrivate || this.#stored.channelAccess === 'none') throw outOfReach();
    try {
      await this.#api.editInChannel(channel.id, id, payload);
    } catch (error) {
      throw isCallError(error, 'not-found', 'closed') ? outOfReach() : error;
    }
  }

  #letGo(): () => void {
    const old = this.#stored.messages.splice(0);
    this.#stored.isFull = undefined;
    return () => {
      for (const { id, token, isOriginal } of old) {
        if (id && isLive(token, this.#now())) this.#api.delete(token.value, isOriginal ? ORIGINAL : id).catch(() => {});
      }
    };
  }

  #change(index: number, changes: Partial<StoredMessage>): void {
    Object.assign(itemAt(this.#stored.messages, index), changes);
    this.#save();
  }

  #save(): void {
    this.#onChange(JSON.stringify(this.#stored));
  }
}

function outOfReach(): CallError {
  return new CallError('expired', 'No token is left that can reach the message');
}
