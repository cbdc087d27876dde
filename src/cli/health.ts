import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { Logger } from 'pino';
import { sleep } from '../discord/retry.js';
import { sharedFor } from '../matches/shared-for.js';
import type { BotSettings } from './settings.js';
import { messageOf, UsageError } from './usage-error.js';

const CHECK_MS = 2000;
/** A check writes to the store, and anyone may ask for one. */
const REPORT_LIFE_MS = 100;

type Checks = Record<string, () => Promise<boolean>>;

/** `/healthz` answers 200 only while every check resolves to true, in time. */
export async function serveHealth(
  { port, isRequired }: NonNullable<BotSettings['health']>,
  checks: Checks,
  log: Logger,
): Promise<Server> {
  const currentReport = sharedFor(REPORT_LIFE_MS, () => report(checks));
  const server = createServer((request, response) => {
    if (request.url?.split('?')[0] !== '/healthz') return void response.writeHead(404).end();
    void currentReport().then((results) => {
      response.writeHead(Object.values(results).every(Boolean) ? 200 : 503, { 'content-type': 'application/json' });
      response.end(JSON.stringify(results));
    });
  });
  try {
    await once(server.listen(port), 'listening');
  } catch (error) {
    if (isRequired)
      throw new UsageError(`Cannot listen on HEALTH_PORT ${port} (${messageOf(error)}). Choose another port.`);
    log.warn(
      `Cannot listen on PORT ${port} (${messageOf(error)}), so there is no /healthz. Set HEALTH_PORT to a free port.`,
    );
  }
  return server;
}

async function report(checks: Checks): Promise<Record<string, boolean>> {
  const tooLate = sleep(CHECK_MS).then(() => false);
  const results = Object.entries(checks).map(async ([name, check]) => [
    name,
    await Promise.race([check().catch(() => false), tooLate]),
  ]);
  return Object.fromEntries(await Promise.all(results));
}
