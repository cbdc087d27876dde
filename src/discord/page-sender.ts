import type { Logger } from 'pino';
import type { Page } from '../views/page.js';
import type { Painter } from '../views/pictures/painter.js';
import type { Api } from './api.js';
import { CallError, isCallError } from './call-error.js';
import { type Payload, payloadOf } from './payload.js';

/** Turns pages into calls to Discord. */
export class PageSender {
  readonly api: Api;
  readonly #painter: Painter;
  readonly #log: Logger;

  constructor(api: Api, painter: Painter, log: Logger) {
    this.api = api;
    this.#painter = painter;
    this.#log = log;
  }

  /** Draws the page's picture, and makes the call. False if the picture could not be drawn or uploaded, and was left out. */
  async send(page: Page, call: (payload: Payload) => Promise<unknown>): Promise<boolean> {
    const file = page.picture && (await this.#painter.paint(page.picture.subject));
    try {
      await call(payloadOf(page, file));
      return !page.picture || file !== undefined;
    } catch (err) {
      if (!file || !isCallError(err, 'refused', 'network')) throw err;
      this.report(err, 'Going on without a picture');
    }
    await call(payloadOf(page));
    return false;
  }

  /** A failed call is a warning. Anything else is a bug, and an error. */
  report(err: unknown, message: string, ids: { match?: string; interaction?: string } = {}): void {
    this.#log[err instanceof CallError ? 'warn' : 'error']({ err, ...ids }, message);
  }
}
