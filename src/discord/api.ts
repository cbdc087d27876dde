import {
  type APIMessage,
  type RESTPostAPIInteractionCallbackWithResponseResult as CallbackResult,
  type InteractionResponseType,
  REST,
  Routes,
} from 'discord.js';
import { CallError, isCallError } from './call-error.js';
import type { Payload } from './payload.js';
import { retrying, sleep } from './retry.js';
import type { DiscordTime } from './time.js';
import type { TokenCall } from './token-routes.js';
import { contentOf, TokenRoutes } from './token-routes.js';

export const ORIGINAL = '@original';

const ANSWER_MS = 4000;
const ANSWER_TRIES = 3;
const CALL_MS = 15_000;
/** An upload must leave time to answer without it, and must not hold a game up for long. */
export const UPLOAD_MS = { answer: 1200, game: 5000, page: CALL_MS } as const;

/** The few calls that the games make. Each throws only a `CallError`, and the caller retries, with the latest state. */
export class Api {
  /** Whether the latest call met a server error, or no answer. */
  isFailing = false;
  readonly #tokenRoutes: TokenRoutes;
  readonly #channels: REST;
  readonly #applicationId: string;

  constructor(rest: REST, botToken: string, applicationId: string, time: DiscordTime) {
    this.#tokenRoutes = new TokenRoutes(rest, time);
    this.#channels = new REST({ ...rest.options, retries: 0, rejectOnRateLimit: () => true }).setToken(botToken);
    this.#applicationId = applicationId;
  }

  /**
   * Returns the message that the answer made, if `wantsMessage` and Discord was heard to say.
   * Tries again by itself, since there are only three seconds.
   */
  async answer(
    { id, token }: { id: string; token: string },
    type: InteractionResponseType,
    { body: data, file }: Partial<Payload> = {},
    wantsMessage = false,
  ): Promise<CallbackResult['interaction'] | undefined> {
    const route = Routes.interactionCallback(id, token) + (wantsMessage ? '?with_response=true' : '');
    const [payload, timeoutMs] = [{ body: { type, data }, file }, file ? UPLOAD_MS.answer : ANSWER_MS];
    let tries = 0;
    const attempt = (): Promise<unknown> => {
      tries++;
      return this.#call({ method: 'POST', route, payload, timeoutMs, wantsBody: wantsMessage });
    };
    const wait = ({ kind, waitMs }: CallError): boolean | Promise<boolean> => {
      if (tries >= ANSWER_TRIES) return false;
      return kind === 'rate-limited' ? sleep(waitMs).then(() => true) : kind === 'network' && !file;
    };
    try {
      const response = await retrying(attempt, wait);
      return wantsMessage ? (response as CallbackResult).interaction : undefined;
    } catch (error) {
      if (isCallError(error, 'already-answered') && tries > 1) return undefined;
      throw error;
    }
  }

  async followUp(token: string, payload: Payload): Promise<string> {
    const route = Routes.webhook(this.#applicationId, token);
    const message = await this.#call({ method: 'POST', route, token, payload, timeoutMs: CALL_MS, wantsBody: true });
    return (message as APIMessage).id;
  }

  /** Returns the message's id, if `wantsId`. */
  async edit(
    token: string,
    messageId: string,
    payload: Payload,
    uploadMs: number,
    wantsId = false,
  ): Promise<string | undefined> {
    const route = Routes.webhookMessage(this.#applicationId, token, messageId);
    const timeoutMs = payload.file ? uploadMs : CALL_MS;
    const message = await this.#call({ method: 'PATCH', route, token, payload, timeoutMs, wantsBody: wantsId });
    return wantsId ? (message as APIMessage).id : undefined;
  }

  /** For when every token has expired. It needs the bot to see the channel, and Discord does not promise it. */
  async editInChannel(channelId: string, messageId: string, payload: Payload): Promise<void> {
    const request = { ...contentOf(payload), passThroughBody: true };
    await this.#noting(this.#channels.patch(Routes.channelMessage(channelId, messageId), request));
  }

  async delete(token: string, messageId: string): Promise<void> {
    const route = Routes.webhookMessage(this.#applicationId, token, messageId);
    await this.#call({ method: 'DELETE', route, token, timeoutMs: CALL_MS });
  }

  #call(call: TokenCall): Promise<unknown> {
    return this.#noting(this.#tokenRoutes.call(call));
  }

  async #noting(request: Promise<unknown>): Promise<unknown> {
    try {
      const response = await request;
      this.isFailing = false;
      return response;
    } catch (cause) {
      const error = CallError.from(cause);
      this.isFailing = error.kind === 'network';
      throw error;
    }
  }
}
