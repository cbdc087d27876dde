import type { Logger } from 'pino';
import type { Page } from '../views/page.js';
import type { Painter } from '../views/pictures/painter.js';
import type { Api } from './api.js';
import { failureOf } from './failure.js';
import { type Payload, payloadOf } from './payload.js';

/** What anything that sends a page needs. */
export interface Outlet {
  readonly api: Api;
  readonly painter: Painter;
  readonly log: Logger;
}

/** Draws a page's picture and sends the page. If the picture cannot be drawn or uploaded, the page goes without it. */
export async function sendPage<Result>(
  { painter, log }: Outlet,
  page: Page,
  send: (payload: Payload) => Promise<Result>,
): Promise<Result> {
  if (page.picture) {
    try {
      return await send(payloadOf(page, await painter.paint(page.picture.subject)));
    } catch (err) {
      const { kind } = failureOf(err);
      if (kind !== 'refused' && kind !== 'passing') throw err;
      log.warn({ err }, 'Going on without a picture');
    }
  }
  return send(payloadOf(page));
}
