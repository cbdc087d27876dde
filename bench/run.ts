import { availableParallelism, cpus } from 'node:os';
import { answers } from './answers.js';
import { cpuPerDuel, duels } from './duels.js';
import { fairness } from './fairness.js';
import { memory, overload, restart, smash } from './load.js';
import { odds, pictures } from './pictures.js';
import { terminal } from './terminal.js';

const PARTS = { odds, terminal, pictures, fairness, duels, smash, answers, restart, overload, memory };
/** For profiling: one row of `duels`, by itself. */
const cpu = async () => console.log(`${(await cpuPerDuel('ours')).toFixed(2)} ms of CPU a duel`);

const named = process.argv.slice(2);
const known: Record<string, () => Promise<void>> = { ...PARTS, cpu };
if (named.some((name) => !known[name])) throw new Error(`The parts are: ${Object.keys(known).join(', ')}`);

console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.version}\n`);
for (const name of named.length > 0 ? named : Object.keys(PARTS)) await known[name]();
process.exit(0);
