import {
  type APIMessage,
  type RESTPostAPIInteractionCallbackWithResponseResult as CallbackResult,
  type InteractionResponseType,
  REST,
  type RequestData,
  Routes,
} from 'discord.js';
import FormData from 'form-data';
import { CallError, isCallError } from './call-error.js';
import type { Payload } from './payload.js';
import { retrying } from './retry.js';
import type { DiscordTime } from './time.js';

export const ORIGINAL = '@original';

const ANSWER_MS = 4000;
const ANSWER_TRIES = 3;
/** An upload must leave time to answer without it, and must not hold a game up for long. */
export const UPLOAD_MS = { answer: 1200, game: 5000, page: 15_000 } as const;
const HANDLER_SWEEP_MS = 60_000;
const WITH_RESPONSE = new URLSearchParams({ with_response: 'true' });

/** The few calls that the games make. Each throws only a `CallError`. */
export class Api {
  /** Whether the latest call met a server error, or no answer. */
  isFailing = false;
  readonly #callbacks: REST;
  readonly #webhooks: REST;
  readonly #channels: REST;
  readonly #applicationId: string;

  constructor(rest: REST, botToken: string, applicationId: string, time: DiscordTime) {
    this.#callbacks = new REST({ ...rest.options, retries: 0, timeout: ANSWER_MS });
    this.#applicationId = applicationId;
    // The caller retries, with the latest state: the library would resend a stale frame, or post a follow-up twice.
    const unretried = {
      ...rest.options,
      retries: 0,
      rejectOnRateLimit: () => true,
      handlerSweepInterval: HANDLER_SWEEP_MS,
    };
    // Discord exempts token routes from the 50 calls a second to which the library would hold them.
    this.#webhooks = new REST({ ...unretried, globalRequestsPerSecond: Number.POSITIVE_INFINITY });
    this.#channels = new REST(unretried).setToken(botToken);
    time.follow(this.#callbacks);
  }

  /**
   * Returns the id of the message that the answer made, if `wantsId` and Discord was heard to say.
   * Tries again at once by itself, since the library gives up on a closed socket and there are only three seconds.
   */
  async answer(
    { id, token }: { id: string; token: string },
    type: InteractionResponseType,
    payload?: Payload,
    wantsId = false,
  ): Promise<string | undefined> {
    const query = wantsId ? WITH_RESPONSE : undefined;
    const answer = { body: { type, data: payload?.body }, file: payload?.file };
    const route = Routes.interactionCallback(id, token);
    let tries = 0;
    const attempt = (): Promise<unknown> => {
      tries++;
      return this.#send(answer, UPLOAD_MS.answer, (request) => this.#callbacks.post(route, { ...request, query }));
    };
    try {
      const response = await retrying(
        attempt,
        ({ kind }) => kind === 'network' && tries < ANSWER_TRIES && !answer.file,
      );
      return wantsId ? (response as CallbackResult).interaction.response_message_id : undefined;
    } catch (error) {
      if (isCallError(error, 'already-answered') && tries > 1) return undefined;
      throw error;
    }
  }

  async followUp(token: string, payload: Payload): Promise<string> {
    const route = Routes.webhook(this.#applicationId, token);
    return idOf(await this.#send(payload, UPLOAD_MS.page, (request) => this.#webhooks.post(route, request)));
  }

  async edit(token: string, messageId: string, payload: Payload, uploadMs: number): Promise<string> {
    const route = Routes.webhookMessage(this.#applicationId, token, messageId);
    return idOf(await this.#send(payload, uploadMs, (request) => this.#webhooks.patch(route, request)));
  }

  /** For when every token has expired. It needs the bot to see the channel, and Discord does not promise it. */
  async editInChannel(channelId: string, messageId: string, payload: Payload): Promise<void> {
    const route = Routes.channelMessage(channelId, messageId);
    await this.#send(payload, UPLOAD_MS.game, (request) => this.#channels.patch(route, { ...request, auth: true }));
  }

  async delete(token: string, messageId: string): Promise<void> {
    const route = Routes.webhookMessage(this.#applicationId, token, messageId);
    await this.#call(this.#webhooks.delete(route, { auth: false }));
  }

  /** Gives up on an upload that takes longer than `uploadMs`. */
  #send(payload: Payload, uploadMs: number, send: (request: RequestData) => Promise<unknown>): Promise<unknown> {
    if (!payload.file) return this.#call(send(encoded(payload)));
    const upload = new AbortController();
    const stall = setTimeout(() => upload.abort(), uploadMs);
    return this.#call(send({ ...encoded(payload), signal: upload.signal })).finally(() => clearTimeout(stall));
  }

  async #call(request: Promise<unknown>): Promise<unknown> {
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

function idOf(message: unknown): string {
  return (message as APIMessage).id;
}

/** discord.js would stream an upload through the web's FormData, which takes several times the CPU. */
function encoded({ body, file }: Payload): RequestData {
  if (!file) return { auth: false, body };
  const form = new FormData();
  form.append('payload_json', JSON.stringify(body), { contentType: 'application/json' });
  form.append('files[0]', file.data, { filename: file.name, contentType: file.contentType });
  return { auth: false, body: form.getBuffer(), passThroughBody: true, headers: form.getHeaders() };
}
