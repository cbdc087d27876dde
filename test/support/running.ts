import { expect, onTestFinished } from 'vitest';
import { StandIn, type StandInOptions } from '../../src/playground/stand-in/stand-in.js';
import { envFor, MAIN, Program, realTable } from './bot-process.js';
import { scratch } from './scratch.js';

/** `fantasy-combat …`, killed when the test ends. */
export function run(args: string[], env: Record<string, string | undefined> = {}, cwd = scratch()) {
  const program = new Program([MAIN, ...args], cwd, env);
  onTestFinished(() => void program.kill());
  return program;
}

export async function finished(program: Program, input = '') {
  program.child.stdin.end(input);
  const code = await program.exited;
  return { code, stdout: program.stdout, stderr: program.stderr };
}

/** A stand-in, and a folder in which to start the compiled bot against it as often as needed. */
export async function openHost(options?: StandInOptions) {
  const discord = await StandIn.start(options);
  const folder = scratch();
  onTestFinished(async () => {
    await discord.close();
    expect(discord.rest.violations).toEqual([]);
  });
  const launch = (env: Record<string, string> = {}) => run(['bot'], envFor(discord, env), folder);
  async function startBot(env: Record<string, string> = {}) {
    const bot = launch(env);
    await bot.says(/Ready as/);
    return bot;
  }
  return { discord, folder, launch, startBot, table: realTable(discord) };
}
