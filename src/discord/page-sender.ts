import type { Logger } from 'pino';
import type { Page } from '../views/page.js';
import type { Painter } from '../views/pictures/painter.js';
import type { Api } from './api.js';
import { CallError, isCallError } from './call-error.js';
import type { ApplicationEmoji } from './emoji.js';
import { withEmoji } from './icons.js';
import type { Load } from './load-meter.js';
import { controlsOf, type Payload, payloadOf } from './payload.js';

type Call = (payload: Payload) => Promise<unknown>;

/** Turns pages into calls to Discord. */
export class PageSender {
  readonly api: Api;
  readonly load: Load;
  readonly painter: Painter;
  readonly #emoji: ApplicationEmoji;
  readonly #log: Logger;

  constructor(api: Api, painter: Painter, emoji: ApplicationEmoji, load: Load, log: Logger) {
    this.load = load;
    this.api = api;
    this.painter = painter;
    this.#emoji = emoji;
    this.#log = log;
  }

  /** Draws the page's picture, and makes the call. False if the picture could not be drawn or uploaded, and was left out. */
  async send(page: Page, call: Call): Promise<boolean> {
    if (page.picture && (await this.sendIfDrawn(page, call))) return true;
    await this.#withEmoji(page, (shown) => call(payloadOf(shown)));
    return !page.picture;
  }

  /** False if it sent nothing, for want of the picture. */
  async sendIfDrawn(page: Page, call: Call): Promise<boolean> {
    if (page.picture?.isExtra && this.load.isTooHighForExtras()) return false;
    const file = page.picture && (await this.painter.paint(page.picture.subject, page.picture.isExtra));
    if (!file) return false;
    try {
      await this.#withEmoji(page, (shown) => call(payloadOf(shown, file)));
      return true;
    } catch (err) {
      if (!isCallError(err, 'refused', 'network')) throw err;
      this.report(err, 'Going on without a picture');
      return false;
    }
  }

  async sendControls({ rows, mentions }: Page, call: Call): Promise<void> {
    await this.#withEmoji({ rows, mentions }, (shown) => call(controlsOf(shown)));
  }

  /** A failed call is a warning. Anything else is a bug, and an error. */
  report(err: unknown, message: string, ids: { match?: string; interaction?: string } = {}): void {
    this.#log[err instanceof CallError ? 'warn' : 'error']({ err, ...ids }, message);
  }

  async #withEmoji(page: Page, call: (shown: Page) => Promise<unknown>): Promise<void> {
    const { byName } = this.#emoji;
    try {
      await call(withEmoji(page, byName));
    } catch (err) {
      if (!byName || !isCallError(err, 'refused') || !/emoji/i.test(err.message)) throw err;
      this.report(err, 'Discord refused an emoji; Unicode stands in');
      this.#emoji.distrust();
      await call(withEmoji(page, undefined));
    }
  }
}
