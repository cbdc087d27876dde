import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runChaos } from './chaos.js';

const folder = mkdtempSync(join(tmpdir(), 'fantasy-combat-chaos-'));
const plan = {
  seed: process.argv[2] ?? 'long',
  interactions: 112_000,
  kills: 50,
  rooms: 300,
  // Twice this fills both cores of a small machine, which the stand-in shares with the bot.
  perSecond: 100,
  outageMs: 40_000,
  isPatient: true,
};
const { problems, figures } = await runChaos(plan, folder);
console.log(
  figures,
  problems.length === 0
    ? 'No problems.'
    : [`${problems.length} problems. The store is in ${folder}.`, ...problems.slice(0, 50)],
);
if (problems.length === 0) rmSync(folder, { recursive: true });
process.exit(problems.length === 0 ? 0 : 1);
