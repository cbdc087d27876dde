import { once } from 'node:events';
import type { Server } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import { apiGuild, BOT } from './wire.js';
import { apiUser, shardOf, snowflake } from './world.js';

const OP = { dispatch: 0, heartbeat: 1, identify: 2, resume: 6, invalidSession: 9, hello: 10, heartbeatAck: 11 };
const GUILDS_INTENT = 1;
const REPLAYABLE_EVENTS = 1000;

export interface GatewayOptions {
  readonly token: string;
  readonly guildIds: readonly string[];
  readonly heartbeatMs: number;
}

interface Session {
  readonly id: string;
  readonly shard: readonly [id: number, count: number];
  readonly recent: { readonly sequence: number; readonly text: string }[];
  sequence: number;
  socket: WebSocket | undefined;
}

interface Packet {
  readonly op: number;
  readonly d: { token?: string; shard?: [number, number]; intents?: number; session_id?: string; seq?: number };
}

export class Gateway {
  identifies = 0;
  resumes = 0;
  /** While true it takes connections and answers nothing on them, as in an outage. */
  isDeaf = false;
  refusesLogins = false;
  readonly #sessions = new Map<string, Session>();
  readonly #sockets: WebSocketServer;
  readonly #options: GatewayOptions;
  readonly #url: string;

  constructor(server: Server, url: string, options: GatewayOptions) {
    this.#options = options;
    this.#url = url;
    // A browser always says where it is from, and no page has any business here.
    this.#sockets = new WebSocketServer({ server, verifyClient: ({ origin }: { origin?: string }) => !origin });
    this.#sockets.on('connection', (socket) => {
      socket.on('error', () => socket.terminate());
      socket.on('message', (data) => this.#receive(socket, JSON.parse(String(data))));
      socket.send(JSON.stringify({ op: OP.hello, d: { heartbeat_interval: options.heartbeatMs } }));
    });
  }

  /** Sends to every session of `shard`, or else of the server's own. Returns how many of them were connected. */
  dispatch(guildId: string | null, event: string, data: object, shard?: number): number {
    const sessions = [...this.#sessions.values()].filter(
      ({ shard: [id, count] }) => (shard ?? shardOf(guildId, count)) === id,
    );
    for (const session of sessions) send(session, event, data);
    return sessions.filter(({ socket }) => socket).length;
  }

  /** 4000 can be resumed. 4004 and 4010 to 4014 are final. */
  disconnect(code: number): void {
    for (const session of this.#sessions.values()) {
      session.socket?.close(code);
      session.socket = undefined;
    }
  }

  /** Settles once each connected bot has received all that was sent to it. */
  async delivered(): Promise<void> {
    const pongs = [...this.#sockets.clients].map((socket) => once(socket, 'pong'));
    for (const socket of this.#sockets.clients) socket.ping();
    await Promise.allSettled(pongs);
  }

  close(): void {
    for (const socket of this.#sockets.clients) socket.terminate();
  }

  #receive(socket: WebSocket, { op, d }: Packet): void {
    if (this.isDeaf) return;
    if (op === OP.heartbeat) socket.send(JSON.stringify({ op: OP.heartbeatAck }));
    else if (op !== OP.identify && op !== OP.resume) socket.close(4001);
    else if (d.token !== this.#options.token) socket.close(4004);
    else if (op === OP.identify) this.#identify(socket, d);
    else this.#resume(socket, d);
  }

  #identify(socket: WebSocket, { shard = [0, 1], intents = 0 }: Packet['d']): void {
    this.identifies++;
    if (this.refusesLogins) {
      socket.send(JSON.stringify({ op: OP.invalidSession, d: false }));
      return;
    }
    const session: Session = { id: snowflake(), shard, recent: [], sequence: 0, socket: undefined };
    this.#sessions.set(session.id, session);
    this.#attach(session, socket);
    const guildIds = this.#options.guildIds.filter((id) => shardOf(id, shard[1]) === shard[0]);
    const guilds = guildIds.map((id) => ({ id, unavailable: true }));
    send(session, 'READY', {
      v: 10,
      user: apiUser(BOT),
      application: { id: BOT.id, flags: 0 },
      guilds,
      shard,
      session_id: session.id,
      resume_gateway_url: this.#url,
    });
    if (intents & GUILDS_INTENT) for (const id of guildIds) send(session, 'GUILD_CREATE', apiGuild(id));
  }

  #resume(socket: WebSocket, { session_id = '', seq = 0 }: Packet['d']): void {
    const session = this.#sessions.get(session_id);
    if (!session) {
      socket.send(JSON.stringify({ op: OP.invalidSession, d: false }));
      return;
    }
    this.resumes++;
    this.#attach(session, socket);
    for (const { sequence, text } of session.recent) if (sequence > seq) socket.send(text);
    send(session, 'RESUMED', {});
  }

  #attach(session: Session, socket: WebSocket): void {
    session.socket = socket;
    // Only a session that the stand-in itself disconnected is kept for resuming.
    socket.on('close', () => session.socket === socket && this.#sessions.delete(session.id));
  }
}

function send(session: Session, event: string, data: object): void {
  const sequence = ++session.sequence;
  const text = JSON.stringify({ op: OP.dispatch, t: event, s: sequence, d: data });
  if (session.recent.push({ sequence, text }) > REPLAYABLE_EVENTS) session.recent.shift();
  session.socket?.send(text);
}
