import {
  type APIMessage,
  type RESTPostAPIInteractionCallbackWithResponseResult as CallbackResult,
  type InteractionResponseType,
  REST,
  type RequestData,
  type RouteLike,
  Routes,
} from 'discord.js';
import FormData from 'form-data';
import { failureOf } from './failure.js';
import type { Payload } from './payload.js';

export const ORIGINAL = '@original';

const ANSWER_MS = 4000;
const ANSWER_TRIES = 3;
/** In an answer, an upload must leave time to answer without it. */
const UPLOAD_MS = { answer: 1200, edit: 5000 };
const HANDLER_SWEEP_MS = 60_000;
const WITH_RESPONSE = new URLSearchParams({ with_response: 'true' });

/** The few calls that the games make. Each throws what discord.js throws. */
export class Api {
  readonly #callbacks: REST;
  readonly #webhooks: REST;
  readonly #channels: REST;
  readonly #applicationId: string;

  constructor(rest: REST, botToken: string, applicationId: string) {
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
    const post = (request: RequestData): Promise<unknown> =>
      this.#callbacks.post(Routes.interactionCallback(id, token), { ...request, query });
    for (let tries = 1; ; tries++) {
      try {
        const response = await sent(answer, UPLOAD_MS.answer, post);
        return wantsId ? (response as CallbackResult).interaction.response_message_id : undefined;
      } catch (error) {
        const { kind } = failureOf(error);
        if (kind === 'already-answered' && tries > 1) return undefined;
        if (kind !== 'passing' || tries === ANSWER_TRIES || answer.file) throw error;
      }
    }
  }

  async followUp(token: string, payload: Payload): Promise<string> {
    const message = await this.#webhooks.post(Routes.webhook(this.#applicationId, token), encoded(payload));
    return (message as APIMessage).id;
  }

  edit(token: string, messageId: string, payload: Payload): Promise<string> {
    return patch(this.#webhooks, Routes.webhookMessage(this.#applicationId, token, messageId), payload, false);
  }

  /** For when every token has expired. It needs the bot to see the channel, and Discord does not promise it. */
  editInChannel(channelId: string, messageId: string, payload: Payload): Promise<string> {
    return patch(this.#channels, Routes.channelMessage(channelId, messageId), payload, true);
  }

  async delete(token: string, messageId: string): Promise<void> {
    await this.#webhooks.delete(Routes.webhookMessage(this.#applicationId, token, messageId), { auth: false });
  }
}

async function patch(rest: REST, route: RouteLike, payload: Payload, auth: boolean): Promise<string> {
  const message = await sent(payload, UPLOAD_MS.edit, (request) => rest.patch(route, { ...request, auth }));
  return (message as APIMessage).id;
}

/** Gives up on an upload that stalls. */
async function sent(
  payload: Payload,
  uploadMs: number,
  send: (request: RequestData) => Promise<unknown>,
): Promise<unknown> {
  const upload = payload.file && new AbortController();
  const stall = upload && setTimeout(() => upload.abort(), uploadMs);
  try {
    return await send({ ...encoded(payload), signal: upload?.signal });
  } finally {
    clearTimeout(stall);
  }
}

/** discord.js would stream an upload through the web's FormData, which takes several times the CPU. */
function encoded({ body, file }: Payload): RequestData {
  if (!file) return { auth: false, body };
  const form = new FormData();
  form.append('payload_json', JSON.stringify(body), { contentType: 'application/json' });
  form.append('files[0]', file.data, { filename: file.name, contentType: file.contentType });
  return { auth: false, body: form.getBuffer(), passThroughBody: true, headers: form.getHeaders() };
}
