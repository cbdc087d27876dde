import { subscribe } from 'node:diagnostics_channel';
import { join } from 'node:path';
import { setImmediate as tick } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { pino } from 'pino';
import { expect, onTestFinished, vi } from 'vitest';
import { type Bot, startBot } from '../../src/cli/bot.js';
import type { BotOptions } from '../../src/cli/wiring.js';
import type { Call } from '../../src/playground/stand-in/rest.js';
import { StandIn } from '../../src/playground/stand-in/stand-in.js';
import { Painter } from '../../src/views/pictures/painter.js';
import { isDrawn, type Subject } from '../../src/views/pictures/subject.js';
import { GUILD } from './cast.js';
import { addEmoji } from './emoji.js';
import { scratch } from './scratch.js';
import { Table } from './table.js';

const STEP_MS = 100;

const requests = new Set<unknown>();
subscribe('undici:request:create', ({ request }: never) => requests.add(request));
for (const end of ['trailers', 'error'])
  subscribe(`undici:request:${end}`, ({ request }: never) => requests.delete(request));

/** One worker serves every test, since starting one is the slow part. */
const sharedPainter = new Painter(pino({ level: 'error' }));

class TestPainter extends Painter {
  delayMs = 0;
  readonly subjects: Subject[] = [];
  /** While it is set, other games' pictures come first. */
  line: Promise<void> | undefined;
  override get hasLine() {
    return this.line !== undefined;
  }
  override async waitInLine() {
    await this.line;
  }
  override async paint(subject: Subject) {
    this.subjects.push(subject);
    if (this.delayMs > 0 && isDrawn(subject)) await new Promise((resolve) => setTimeout(resolve, this.delayMs));
    return sharedPainter.paint(subject);
  }
}

export type Arena = Awaited<ReturnType<typeof openArena>>;

/**
 * The real bot, client, sockets and SQLite file, in this process, on a clock that moves only when told to.
 * When the test ends, Discord must have refused nothing, and the bot must have logged no error, and no warning
 * that `warns` does not match.
 */
export async function openArena({
  file = join(scratch(), 'store.sqlite'),
  now = '2027-03-01T12:00:00Z',
  warns = /^$/,
  prepare = addEmoji,
  options = {} as Partial<BotOptions>,
} = {}) {
  vi.useFakeTimers({
    toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'],
    now: new Date(now),
  });
  const discord = await StandIn.start({ guildIds: [GUILD], heartbeatMs: 2 ** 31 - 1 });
  prepare(discord);
  const calls: (Call & { status: number; at: number })[] = [];
  discord.rest.on('call', (call, status) => calls.push({ ...call, status, at: Date.now() }));
  const errors: string[] = [];
  const write = (line: string) => {
    const { level, msg } = JSON.parse(line);
    if (level > 40 || !warns.test(msg)) errors.push(line);
  };
  const log = pino({ level: 'warn' }, { write });
  const painter = new TestPainter(log);
  /** The next seeds that the bot will draw. After these they count up. */
  const seeds: string[] = [];
  let drawn = 0;
  const makeSeed = () => seeds.shift() ?? `seed${drawn++}`;
  const busy = { forExtras: false, forFrames: false };
  const load = {
    noteInteraction() {},
    isTooHighForExtras: () => busy.forExtras,
    isTooHighForFrames: () => busy.forFrames,
  };
  const bots: Bot[] = [];

  async function settle() {
    for (let quiet = 0; quiet < 4; quiet++) {
      await tick();
      vi.advanceTimersByTime(0);
      const hasWorkDue = process.getActiveResourcesInfo().includes('Immediate');
      if (hasWorkDue || requests.size > discord.rest.delayed || sharedPainter.queued > 0) quiet = -1;
    }
  }

  async function advance(ms: number, isDone: () => unknown = () => false) {
    await settle();
    // Long waits take long strides; every timer still fires in order, only later.
    const step = ms > 120_000 ? 10 * STEP_MS : STEP_MS;
    for (let left = ms; left > 0 && !isDone(); left -= step) {
      vi.advanceTimersByTime(Math.min(step, left));
      await settle();
    }
  }

  async function until(isTrue: () => unknown, limitMs = 120_000) {
    await advance(limitMs, isTrue);
    expect(isTrue(), `${isTrue}`).toBeTruthy();
  }

  async function start() {
    const settings = {
      token: discord.token,
      apiUrl: discord.apiUrl,
      sharding: undefined,
      store: { file },
      health: undefined,
    };
    bots.push(await startBot(settings, { log, painter, makeSeed, load, ...options }));
    await settle();
  }

  async function stop() {
    let isStopped = false;
    const stopping = Promise.all(bots.splice(0).map((bot) => bot.stop())).finally(() => {
      isStopped = true;
    });
    await advance(5000, () => isStopped);
    await stopping;
  }

  await start();

  const sqlite = new Sqlite(file);
  onTestFinished(async () => {
    await stop();
    sqlite.close();
    await discord.close();
    await settle().finally(() => vi.useRealTimers());
    expect(discord.rest.violations).toEqual([]);
    expect(errors).toEqual([]);
  });

  return {
    discord,
    calls,
    errors,
    painter,
    busy,
    seeds,
    sqlite,
    table: new Table(discord, { settle, until }),
    rows: (table: string) => sqlite.prepare(`select * from ${table}`).all() as Record<string, string | number>[],
    /** The phase of each stored match, oldest first. */
    phases: () => sqlite.prepare("select state ->> 'phase' from matches order by id").pluck().all() as string[],
    /** As SIGSTOP would: no timer fires until it ends. */
    freeze: (ms: number) => void setTimeout.clock.jump(ms),
    settle,
    advance,
    until,
    start,
    stop,
    async restart(downMs = 0) {
      await stop();
      vi.setSystemTime(Date.now() + downMs);
      await start();
    },
  };
}
