import { spawnSync } from 'node:child_process';
import { MAIN } from '../test/support/bot-process.js';
import { upTo } from '../test/support/cast.js';
import { median, printTable } from './figures.js';

const PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
const COMMANDS = [
  '--help',
  'duel vampire medusa',
  'duel random random --count 10000 --json',
  'duel random random --count 100000 --json',
  'duel random random --count 10000',
  'play',
  'odds',
  'simulate',
];

export async function terminal() {
  const rows = COMMANDS.map((command) => {
    const runs = upTo(3).map(() => {
      const from = performance.now();
      const { stderr } = spawnSync(process.execPath, ['--import', PEAK, MAIN, ...command.split(' ')], {
        input: '1\n4\n2\n',
        stdio: ['pipe', 'ignore', 'pipe'],
      });
      return { ms: performance.now() - from, mb: Number(stderr) / 1024 };
    });
    return [`\`${command}\``, median(runs.map(({ ms }) => ms)), median(runs.map(({ mb }) => mb))];
  });
  printTable(['Terminal', 'ms', 'Peak memory, MB'], rows);
}
