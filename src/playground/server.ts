import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { perform, type Viewer } from './actions.js';
import { CHANNELS, USERS } from './cast.js';
import type { Action, Named, Setting, Update } from './protocol.js';
import { shownTo } from './shown.js';
import { usagesOf } from './stand-in/command-list.js';
import { isSeenBy, type Message } from './stand-in/messages.js';
import type { StandIn } from './stand-in/stand-in.js';
import { BOT } from './stand-in/wire.js';

const PAGE_FILES = new Map([
  ['/', { name: 'index.html', type: 'text/html; charset=utf-8' }],
  ['/page.js', { name: 'page.js', type: 'text/javascript' }],
  ['/style.css', { name: 'style.css', type: 'text/css' }],
]);
const POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'";
const PORTS_TO_TRY = 20;
const STARTERS = 5;

/** Serves the page on loopback, at `port` or the next free one. */
export async function servePlayground(discord: StandIn, port: number): Promise<{ url: string; server: Server }> {
  discord.messages.setMaxListeners(0);
  const server = createServer((request, response) => {
    response.setHeader('content-security-policy', POLICY);
    respond(discord, request, response).catch(() => response.writeHead(400).end());
  });
  for (let tries = 0; !server.listening; tries++) {
    // Port 0 is whichever the system has free.
    await once(
      server.listen(tries < PORTS_TO_TRY && port + tries < 2 ** 16 ? port + tries : 0, '127.0.0.1'),
      'listening',
    ).catch((error: unknown) => {
      if (tries >= PORTS_TO_TRY) throw error;
    });
  }
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, server };
}

async function respond(discord: StandIn, request: IncomingMessage, response: ServerResponse): Promise<unknown> {
  if (!isFromThePage(request))
    return response.writeHead(403).end('The playground only answers its own page, on this machine.');
  const { pathname, searchParams } = new URL(request.url ?? '', 'http://playground');
  const send = (type: string, body: string | Buffer): unknown =>
    response.writeHead(200, { 'content-type': type }).end(body);
  const page = PAGE_FILES.get(pathname);
  if (page) return send(page.type, await readFile(createRequire(import.meta.url).resolve(`#page/${page.name}`)));
  if (pathname === '/setting') return send('application/json', JSON.stringify(settingOf(discord)));

  const [, messageId = '', fileId] = /^\/files\/(\d+)\/(\d+)$/.exec(pathname) ?? [];
  const file = discord.messages.find(messageId)?.attachments.find(({ id }) => id === fileId);
  if (file) return send(file.contentType, file.data);

  const user = USERS.find(({ id }) => id === searchParams.get('user'));
  const channel = CHANNELS.find(({ id }) => id === searchParams.get('channel'));
  if (user && channel && pathname === '/updates') return streamUpdates({ discord, user, channel }, response);
  if (user && channel && pathname === '/act' && request.method === 'POST') {
    return send(
      'application/json',
      JSON.stringify(await perform({ discord, user, channel }, (await json(request)) as Action)),
    );
  }
  return response.writeHead(404).end();
}

/** Checking the host stops a site that has pointed its own name at this machine. */
function isFromThePage({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const isLoopback = ['127.0.0.1', 'localhost'].some((name) => host === `${name}:${socket.localPort}`);
  return isLoopback && (origin === undefined || origin === `http://${host}`);
}

function settingOf({ commands }: StandIn): Setting {
  const named = ({ id, name }: Named): Named => ({ id, name });
  const starters = usagesOf(commands)
    .slice(0, STARTERS)
    .map(({ name, description, options }) => {
      // A required option whose description ends in "such as: …" has given its own example.
      const example = options?.[0]?.required && /such as: (.+)$/.exec(options[0].description)?.[1];
      const text = example ? `/${name} ${example}` : `/${name}`;
      return { label: text, detail: description, text };
    });
  return { bot: named(BOT), users: USERS.map(named), channels: CHANNELS.map(named), starters };
}

function streamUpdates({ discord, user, channel }: Viewer, response: ServerResponse): void {
  const send = (update: Update): boolean => response.write(`data: ${JSON.stringify(update)}\n\n`);
  const put = (message: Message): unknown => isSeenBy(message, channel, user) && send({ put: shownTo(user, message) });
  const remove = (message: Message): unknown => isSeenBy(message, channel, user) && send({ remove: message.id });
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  send({ reset: discord.seenIn(channel, user).map((message) => shownTo(user, message)) });
  discord.messages.on('change', put).on('delete', remove);
  response.on('close', () => discord.messages.off('change', put).off('delete', remove));
}
