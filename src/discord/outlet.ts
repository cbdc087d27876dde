import type { Logger } from 'pino';
import type { Page } from '../views/page.js';
import type { Painter } from '../views/pictures/painter.js';
import type { Api } from './api.js';
import { isCallError } from './call-error.js';
import { type Payload, payloadOf } from './payload.js';

/** What anything that sends a page needs. */
export interface Outlet {
  readonly api: Api;
  readonly painter: Painter;
  readonly log: Logger;
}

/** Draws a page's picture and sends the page. False if the picture could not be drawn or uploaded, and was left out. */
export async function sendPage(
  { painter, log }: Outlet,
  page: Page,
  send: (payload: Payload) => Promise<unknown>,
): Promise<boolean> {
  const file = page.picture && (await painter.paint(page.picture.subject));
  try {
    await send(payloadOf(page, file));
    return !page.picture || file !== undefined;
  } catch (err) {
    if (!file || !isCallError(err, 'refused', 'network')) throw err;
    log.warn({ err }, 'Going on without a picture');
  }
  await send(payloadOf(page));
  return false;
}
