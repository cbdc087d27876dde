import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { WebSocketServer } from 'ws';
import { perform } from './actions.js';
import { CHANNELS, LANGUAGES, USERS } from './cast.js';
import type { Action, Named, Setting } from './protocol.js';
import type { StandIn } from './stand-in/stand-in.js';
import { BOT } from './stand-in/wire.js';
import { sendUpdates } from './updates.js';
import { viewerOf } from './viewer.js';

const PAGE_FILES = new Map([
  ['/', { name: 'index.html', type: 'text/html; charset=utf-8' }],
  ['/page.js', { name: 'page.js', type: 'text/javascript' }],
  ['/style.css', { name: 'style.css', type: 'text/css' }],
]);
const POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'";
const PORTS_TO_TRY = 20;

/** Serves the page on loopback, at `port` or the next free one. */
export async function servePlayground(discord: StandIn, port: number): Promise<{ url: string; server: Server }> {
  discord.messages.setMaxListeners(0);
  discord.rest.setMaxListeners(0);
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
  acceptSockets(discord, server);
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, server };
}

/** Not event streams: a browser opens six connections to a host, and each tab's stream would hold one. */
function acceptSockets(discord: StandIn, server: Server): void {
  const verifyClient = ({ req }: { req: IncomingMessage }): boolean => isFromThePage(req);
  new WebSocketServer({ server, path: '/updates', verifyClient }).on('connection', (socket, request) => {
    const viewer = viewerOf(discord, addressOf(request).searchParams);
    if (viewer) sendUpdates(viewer, socket);
    else socket.terminate();
  });
}

async function respond(discord: StandIn, request: IncomingMessage, response: ServerResponse): Promise<unknown> {
  if (!isFromThePage(request))
    return response.writeHead(403).end('The playground only answers its own page, on this machine.');
  const { pathname, searchParams } = addressOf(request);
  const send = (type: string, body: string | Buffer): unknown =>
    response.writeHead(200, { 'content-type': type }).end(body);
  const page = PAGE_FILES.get(pathname);
  if (page) return send(page.type, await readFile(createRequire(import.meta.url).resolve(`#page/${page.name}`)));
  if (pathname === '/setting') return send('application/json', JSON.stringify(setting()));

  const picture = pictureAt(discord, pathname);
  if (picture) {
    response.setHeader('cache-control', 'max-age=86400, immutable');
    return send(picture.contentType, picture.data);
  }

  const viewer = viewerOf(discord, searchParams);
  if (viewer && pathname === '/act' && request.method === 'POST')
    return send('application/json', JSON.stringify(await perform(viewer, (await json(request)) as Action)));
  return response.writeHead(404).end();
}

function addressOf({ url = '' }: IncomingMessage): URL {
  return new URL(url, 'http://playground');
}

function pictureAt({ emojis, messages }: StandIn, path: string): { contentType: string; data: Buffer } | undefined {
  const emoji = emojis.find(/^\/emojis\/(\d+)\.png$/.exec(path)?.[1] ?? '');
  if (emoji) return { contentType: 'image/png', data: emoji.png };
  const [, messageId = '', fileId] = /^\/files\/(\d+)\/(\d+)$/.exec(path) ?? [];
  return messages.find(messageId)?.attachments.find(({ id }) => id === fileId);
}

/** Checking the host stops a site that has pointed its own name at this machine. */
function isFromThePage({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const isLoopback = ['127.0.0.1', 'localhost'].some((name) => host === `${name}:${socket.localPort}`);
  return isLoopback && (origin === undefined || origin === `http://${host}`);
}

function setting(): Setting {
  const named = ({ id, name }: Named): Named => ({ id, name });
  return {
    bot: named(BOT),
    users: USERS.map(named),
    channels: CHANNELS.map((channel) => ({ ...named(channel), isGroup: channel.guildId === null })),
    languages: LANGUAGES,
    installers: USERS.filter(({ hasInstalled }) => hasInstalled).map(({ name }) => name),
  };
}
