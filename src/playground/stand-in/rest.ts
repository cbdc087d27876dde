import { EventEmitter } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { ApiError, type ErrorCode } from './errors.js';
import type { Sent } from './messages.js';
import { RateLimits } from './rate-limits.js';
import { readSent } from './request-body.js';
import type { Route, RouteName } from './routes.js';

export interface Call extends Sent {
  readonly route: RouteName;
  readonly path: string;
}

/** Something that goes wrong with one call. After `thenLose` the call has worked, but the bot is not told so. */
export interface Fault {
  readonly delayMs?: number;
  readonly fail?: ErrorCode | 500 | 'drop';
  readonly retryAfterMs?: number;
  readonly thenLose?: 500 | 'drop';
}

interface Outcome {
  readonly status: number;
  readonly body?: object | undefined;
  readonly headers?: Record<string, string>;
}

export class Rest extends EventEmitter<{ call: [Call, status: number] }> {
  latencyMs = 0;
  hasRateLimits = true;
  faults: (call: Call) => Fault | undefined = () => undefined;
  /** Calls that are waiting out a delay. */
  delayed = 0;
  /** Everything that the bot sent and Discord would refuse. */
  readonly violations: string[] = [];
  readonly #rateLimits = new RateLimits();
  readonly #routes: readonly Route[];
  readonly #botToken: string;

  constructor(routes: readonly Route[], botToken: string) {
    super();
    this.#routes = routes;
    this.#botToken = botToken;
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const outcome = await this.#outcomeOf(request).catch((error: unknown) =>
      error instanceof ApiError ? this.#refuse(error) : ('drop' as const),
    );
    if (outcome === 'drop') return void response.destroy();
    const { status, body, headers } = outcome;
    response
      .writeHead(status, {
        date: new Date().toUTCString(),
        ...headers,
        ...(body && { 'content-type': 'application/json' }),
      })
      .end(JSON.stringify(body));
  }

  async #outcomeOf(request: IncomingMessage): Promise<Outcome | 'drop'> {
    const url = new URL(request.url ?? '', 'http://stand-in');
    const path = decodeURIComponent(url.pathname).replace(/^\/api\/v10/, '');
    const line = `${request.method} ${path}`;
    const route = this.#routes.find(({ pattern }) => pattern.test(line));
    if (!route) return { status: 404, body: { code: 0, message: '404: Not Found' } };
    if (route.needsBotToken && request.headers.authorization !== `Bot ${this.#botToken}`) throw new ApiError(0);
    const call = { route: route.name, path, ...(await readSent(request)) };
    const fault = this.faults(call) ?? {};
    await this.#wait(this.latencyMs + (fault.delayMs ?? 0));
    // A call that the bot gave up on while it was held never arrives.
    const outcome = request.socket.destroyed
      ? 'drop'
      : this.#handle(route, route.pattern.exec(line)?.slice(1) ?? [], call, url.searchParams, fault);
    this.emit('call', call, outcome === 'drop' ? 0 : outcome.status);
    return fault.thenLose ? broken(fault.thenLose) : outcome;
  }

  #handle(
    route: Route,
    parameters: string[],
    call: Call,
    query: URLSearchParams,
    { fail, retryAfterMs: forcedMs }: Fault,
  ): Outcome | 'drop' {
    if (fail === 500 || fail === 'drop') return broken(fail);
    if (fail) return errorOutcome(new ApiError(fail));
    const { headers, retryAfterMs = forcedMs } = this.#rateLimits.spend(
      (this.hasRateLimits && route.buckets?.(parameters)) || [],
    );
    if (retryAfterMs !== undefined) {
      const body = { message: 'You are being rate limited.', retry_after: retryAfterMs / 1000, global: false };
      return { status: 429, body, headers: { ...headers, 'retry-after': String(Math.ceil(retryAfterMs / 1000)) } };
    }
    try {
      const body = route.handle(parameters, call, query);
      return { status: body ? 200 : 204, body, headers };
    } catch (error) {
      if (error instanceof ApiError) return this.#refuse(error);
      this.violations.push(`The stand-in could not handle ${route.name}: ${error}`);
      return broken(500);
    }
  }

  #refuse(error: ApiError): Outcome {
    if (error.isBotsFault) this.violations.push(error.message);
    return errorOutcome(error);
  }

  async #wait(ms: number): Promise<void> {
    if (ms === 0) return;
    this.delayed++;
    await new Promise((resolve) => setTimeout(resolve, ms));
    this.delayed--;
  }
}

function errorOutcome({ status, code, message }: ApiError): Outcome {
  return { status, body: { code, message } };
}

function broken(how: 500 | 'drop'): Outcome | 'drop' {
  return how === 'drop' ? how : { status: 500, body: { code: 0, message: '500: Internal Server Error' } };
}
