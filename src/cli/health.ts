import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { sleep } from '../discord/retry.js';
import { Mistake, messageOf } from './mistake.js';

const CHECK_MS = 2000;

/** `/healthz` answers 200 only while every check resolves to true, in time. */
export async function serveHealth(port: number, checks: Record<string, () => Promise<boolean>>): Promise<Server> {
  const server = createServer((request, response) => {
    if (request.url?.split('?')[0] !== '/healthz') return void response.writeHead(404).end();
    void report(checks).then((results) => {
      response.writeHead(Object.values(results).every(Boolean) ? 200 : 503, { 'content-type': 'application/json' });
      response.end(JSON.stringify(results));
    });
  });
  try {
    await once(server.listen(port), 'listening');
  } catch (error) {
    throw new Mistake(`Cannot listen on HEALTH_PORT ${port} (${messageOf(error)}). Choose another port.`);
  }
  return server;
}

async function report(checks: Record<string, () => Promise<boolean>>): Promise<Record<string, boolean>> {
  const tooLate = sleep(CHECK_MS).then(() => false);
  const results = Object.entries(checks).map(async ([name, check]) => [
    name,
    await Promise.race([check().catch(() => false), tooLate]),
  ]);
  return Object.fromEntries(await Promise.all(results));
}
