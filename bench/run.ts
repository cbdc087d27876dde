import { availableParallelism, cpus } from 'node:os';
import { answers } from './answers.js';
import { cards, duels } from './duels.js';
import { fairness } from './fairness.js';
import { overload, restart } from './load.js';
import { memory } from './memory.js';
import { odds, pictures } from './pictures.js';
import { smash } from './smash.js';
import { terminal } from './terminal.js';
import { tournament } from './tournament.js';

const PARTS = {
  odds,
  terminal,
  pictures,
  duels,
  cards,
  smash,
  tournament,
  answers,
  restart,
  overload,
  memory,
  fairness,
};

const named = process.argv.slice(2);
if (named.some((name) => !(name in PARTS))) throw new Error(`The parts are: ${Object.keys(PARTS).join(', ')}`);
console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.version}\n`);
for (const name of named.length > 0 ? named : Object.keys(PARTS)) await PARTS[name]();
process.exit(0);
