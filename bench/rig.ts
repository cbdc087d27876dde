import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import { StandIn } from '../src/playground/stand-in/stand-in.js';
import { envFor, eventually, MAIN, Program, realTable } from '../test/support/bot-process.js';
import { channel, person, upTo } from '../test/support/cast.js';

/** Inside the project, so that the store is on a real disk and the reference bots find discord.js. */
const WORK = resolve('node_modules/.cache/bench');
const GUILDS = upTo(2000).map((index) => `${(2n ** 38n + BigInt(index)) << 22n}`);
const ENTRIES = {
  usual: [join(WORK, 'usual.mjs')],
  floor: [join(WORK, 'floor.mjs')],
  baseline: [resolve(process.env.BASELINE ?? '', 'dist/main.js'), 'bot'],
  ours: [MAIN, 'bot'],
};

/** `BASELINE` is the folder of another build, to measure beside this one. */
export const BUILDS: BotName[] = process.env.BASELINE ? ['baseline', 'ours'] : ['ours'];

mkdirSync(WORK, { recursive: true });
buildSync({
  entryPoints: ['bench/bots/*.ts'],
  outdir: WORK,
  outExtension: { '.js': '.mjs' },
  bundle: true,
  packages: 'external',
  format: 'esm',
  platform: 'node',
});

export type BotName = keyof typeof ENTRIES;
export type Rig = Awaited<ReturnType<typeof openRig>>;

/** One bot in its own process, against a stand-in with 2,000 servers and no rate limits. */
export async function withRig<Result>(name: BotName, use: (rig: Rig) => Promise<Result>, env = {}) {
  const rig = await openRig(name, env);
  return use(rig).finally(rig.close);
}

async function openRig(name: BotName, env: Record<string, string>) {
  const discord = await StandIn.start({ guildIds: GUILDS });
  Object.assign(discord.rest, { latencyMs: 50, hasRateLimits: false });
  const folder = mkdtempSync(join(WORK, 'run-'));
  let bot: Program;
  let places = 0;

  async function start() {
    const from = performance.now();
    const profiling = process.env.PROFILE_DIR ? ['--cpu-prof', '--cpu-prof-dir', process.env.PROFILE_DIR] : [];
    bot = new Program(
      [...profiling, '--import', join(WORK, 'probe.mjs'), ...ENTRIES[name]],
      folder,
      envFor(discord, env),
    );
    await bot.says(/Ready as/);
    return performance.now() - from;
  }

  async function probe(line = 'read'): Promise<{ cpuMs: number; rssMb: number; peakMb: number; heldMs: number }> {
    bot.stdout = '';
    bot.child.stdin.write(`${line}\n`);
    return JSON.parse((await bot.says(/PROBE .*\n/)).slice(6));
  }

  await start();
  const somewhereNew = () => channel({ guildId: GUILDS[places++ % GUILDS.length] });
  return {
    discord,
    folder,
    probe,
    isPostgres: 'DATABASE_URL' in env,
    newTable: () => realTable(discord).elsewhere(somewhereNew()),
    duel: () => discord.command(person('Player'), somewhereNew(), 'duel', { fighters: 'vampire medusa' }),
    restart: () => bot.kill().then(start),
    /** Waits until the bot has made no call for so long. The default is longer than a round. */
    async quiet(ms = 2500) {
      let last = Date.now();
      const note = () => {
        last = Date.now();
      };
      discord.rest.on('call', note);
      await eventually(() => Date.now() - last > ms, 300_000);
      discord.rest.off('call', note);
    },
    async close() {
      await bot.kill(process.env.PROFILE_DIR ? 'SIGTERM' : 'SIGKILL');
      await discord.close();
      rmSync(folder, { recursive: true });
      if (discord.rest.violations.length > 0) throw new Error(discord.rest.violations[0]);
    },
  };
}

/** Starts each on schedule, whether or not the earlier ones have been answered. */
export async function atRate<Result>(perSecond: number, seconds: number, act: (index: number) => Result) {
  const from = performance.now();
  const results: Result[] = [];
  for (let index = 0; index < perSecond * seconds; index++) {
    const early = from + (index * 1000) / perSecond - performance.now();
    if (early > 0 || index % 20 === 0) await sleep(Math.max(0, early));
    results.push(act(index));
  }
  return results;
}

/** The highest of these loads, in rising order, that holds. It halves the list at each try. */
export async function highestHeld(loads: number[], holds: (load: number) => Promise<boolean>): Promise<number> {
  if (loads.length === 0) return 0;
  const middle = Math.floor(loads.length / 2);
  if (!(await holds(loads[middle]))) return highestHeld(loads.slice(0, middle), holds);
  return Math.max(loads[middle], await highestHeld(loads.slice(middle + 1), holds));
}
