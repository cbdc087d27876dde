import { EventEmitter } from 'node:events';
import { DefaultUserAgent, DiscordAPIError, type REST } from 'discord.js';
import FormData from 'form-data';
import { type Dispatcher, getGlobalDispatcher } from 'undici';
import { CallError } from './call-error.js';
import type { Payload } from './payload.js';
import type { DiscordTime } from './time.js';

export interface TokenCall {
  readonly method: 'POST' | 'PATCH' | 'DELETE';
  readonly route: string;
  readonly payload?: Payload;
  readonly timeoutMs: number;
  /** Discord sends the whole message back, which is worth decoding only for its id. */
  readonly wantsBody?: boolean;
  /** The token whose rate limit it counts against. */
  readonly token?: string;
}

/**
 * Makes the calls that an interaction's token authorises, which are nearly all. discord.js's REST would hold them to
 * the bot's 50 a second, from which Discord exempts them, resend stale frames, and take twice the CPU.
 */
export class TokenRoutes {
  readonly #origin: string;
  readonly #base: string;
  readonly #time: DiscordTime;
  /** For each token that has no calls left, when it gets more. */
  readonly #spentUntil = new Map<string, number>();

  constructor({ options }: REST, time: DiscordTime) {
    const { origin, pathname } = new URL(`${options.api}/v${options.version}`);
    this.#origin = origin;
    this.#base = pathname;
    this.#time = time;
  }

  /** One try. */
  async call({ method, route, payload, timeoutMs, wantsBody, token }: TokenCall): Promise<unknown> {
    const waitMs = (this.#spentUntil.get(token ?? '') ?? 0) - performance.now();
    if (waitMs > 0) throw new CallError('rate-limited', 'Rate limited', Math.ceil(waitMs));
    const signal = new EventEmitter();
    const timer = setTimeout(() => signal.emit('abort'), timeoutMs);
    try {
      const content = contentOf(payload);
      const response = await getGlobalDispatcher().request({
        origin: this.#origin,
        path: this.#base + route,
        method,
        signal,
        body: content.body,
        headers: { ...content.headers, 'user-agent': DefaultUserAgent },
      });
      this.#noteHeaders(response, token);
      if (response.statusCode >= 300) throw await errorIn(response);
      return await (wantsBody ? response.body.json() : response.body.dump());
    } finally {
      clearTimeout(timer);
    }
  }

  #noteHeaders({ headers }: Dispatcher.ResponseData, token: string | undefined): void {
    this.#time.noteDateHeader(String(headers.date));
    if (!token || headers['x-ratelimit-remaining'] !== '0') return;
    const ms = 1000 * Number(headers['x-ratelimit-reset-after']);
    this.#spentUntil.set(token, performance.now() + ms);
    setTimeout(() => this.#spentUntil.delete(token), ms).unref();
  }
}

/** discord.js would stream an upload through the web's FormData, which takes several times the CPU. */
export function contentOf(payload: Payload | undefined): { body?: Buffer; headers?: Record<string, string> } {
  if (!payload) return {};
  const { body, file } = payload;
  if (!file) return { body: Buffer.from(JSON.stringify(body)), headers: { 'content-type': 'application/json' } };
  const form = new FormData();
  form.append('payload_json', JSON.stringify(body), { contentType: 'application/json' });
  form.append('files[0]', file.data, { filename: file.name, contentType: file.contentType });
  return { body: form.getBuffer(), headers: form.getHeaders() };
}

async function errorIn({ statusCode, headers, body }: Dispatcher.ResponseData): Promise<Error> {
  const text = await body.text();
  if (statusCode === 429)
    return new CallError('rate-limited', 'Rate limited', 1000 * Number(headers['retry-after'] ?? 1));
  if (statusCode >= 500) return new CallError('network', `Discord answered ${statusCode}`);
  const error = JSON.parse(text);
  return new DiscordAPIError(error, error.code, statusCode, '', '', {});
}
