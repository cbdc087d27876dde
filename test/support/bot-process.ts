import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { StandIn } from '../../src/playground/stand-in/stand-in.js';
import { Table } from './table.js';

export const MAIN = resolve('dist/main.js');

/** Nothing listens here. It is the default so that no test can ever reach the real Discord. */
const NOWHERE = 'http://127.0.0.1:9/api';

export async function eventually(isTrue: () => unknown, limitMs = 40_000) {
  for (const end = Date.now() + limitMs; !(await isTrue()); await sleep(10)) {
    if (Date.now() > end) throw new Error(`Never happened: ${isTrue}`);
  }
}

/** A program in a process of its own, with no environment but what is given. */
export class Program {
  readonly child: ChildProcessWithoutNullStreams;
  readonly exited: Promise<number | null>;
  stdout = '';
  stderr = '';

  constructor(args: string[], cwd: string, env: Record<string, string | undefined> = {}) {
    this.child = spawn(process.execPath, args, {
      cwd,
      env: { PATH: process.env.PATH, DISCORD_API_URL: NOWHERE, ...env },
    });
    this.exited = once(this.child, 'close').then(([code]) => code);
    for (const stream of ['stdout', 'stderr'] as const) {
      this.child[stream].setEncoding('utf8').on('data', (text) => {
        this[stream] += text;
      });
    }
  }

  async says(pattern: RegExp) {
    await eventually(() => {
      if (this.child.exitCode !== null && this.child.stdout.closed)
        throw new Error(`It exited: ${this.stdout}${this.stderr}`);
      return pattern.test(this.stdout);
    });
    return pattern.exec(this.stdout)?.[0] as string;
  }

  kill(signal: NodeJS.Signals = 'SIGKILL') {
    this.child.kill(signal);
    return this.exited;
  }
}

export function envFor(discord: StandIn, more: Record<string, string> = {}) {
  return { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, ...more };
}

/** A table on the real clock. */
export function realTable(discord: StandIn) {
  return new Table(discord, { settle: (interaction) => interaction.answered.then(() => sleep(60)), until: eventually });
}
