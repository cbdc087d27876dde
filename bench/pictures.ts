import { monitorEventLoopDelay } from 'node:perf_hooks';
import { createCanvas } from '@napi-rs/canvas';
import { pino } from 'pino';
import { solveInSlices } from '../src/games/combat/odds.js';
import { gifenc } from '../src/views/pictures/gifenc.js';
import { Painter } from '../src/views/pictures/painter.js';
import { shotCels } from '../src/views/pictures/smash/shot.js';
import { battleOf, statesOf } from '../test/support/battles.js';
import { upTo } from '../test/support/cast.js';
import { printTable } from './figures.js';

const pen = createCanvas(800, 450).getContext('2d');

function usualStill(subject: Parameters<typeof drawTurn>[1]) {
  pen.clearRect(0, 0, 800, 450);
  drawTurn(pen, subject);
  return pen.canvas.toBuffer('image/png');
}

function usualShot(...shot: Parameters<typeof shotCels>) {
  const gif = gifenc.GIFEncoder();
  pen.clearRect(0, 0, 800, 450);
  for (const cel of shotCels(...shot)) {
    cel.draw(pen);
    const { data } = pen.getImageData(0, 0, 800, 450);
    const palette = gifenc.quantize(data, 256);
    gif.writeFrame(gifenc.applyPalette(data, palette), 800, 450, { palette, delay: cel.delayMs });
  }
  gif.finish();
  return gif.bytes();
}

/** The first third warm it up. CPU is the whole process's, so the worker's counts. */
async function cost<Subject>(subjects: Subject[], make: (subject: Subject) => Promise<Uint8Array> | Uint8Array) {
  const warming = subjects.length / 3;
  for (const subject of subjects.slice(0, warming)) await make(subject);
  const before = process.cpuUsage();
  const sizes = [];
  for (const subject of subjects.slice(warming)) sizes.push((await make(subject)).length);
  const { user, system } = process.cpuUsage(before);
  return { cpuMs: (user + system) / 1000 / sizes.length, kb: Math.max(...sizes) / 1000 };
}

export async function pictures() {
  const states = upTo(30).map((game) =>
    [...statesOf(battleOf(`${Math.random()}`, 2 + (game % 5)))]
      .filter(({ before }) => before)
      .slice(0, game)
      .at(-1),
  );
  const stills = upTo(10).flatMap(() =>
    states.map(({ ground, pumpkins, seat }) => ({ kind: 'field', field: { ground, pumpkins }, aiming: seat }) as const),
  );
  const shots = states.map(({ before, last }) => ({ kind: 'shot', before, shot: last.shot }) as const);
  const painter = new Painter(pino());
  const paint = async (subject: Parameters<Painter['paint']>[0]) => (await painter.paint(subject)).data;
  const rows = [
    ['Still', await cost(stills, usualStill), await cost(stills, paint), '1/6, 60 KB'],
    [
      'Shot',
      await cost(shots, ({ before, shot }) => usualShot(before, shot)),
      await cost(shots, paint),
      '1/15, 150 KB',
    ],
  ] as const;
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  await Promise.all([...shots, ...stills.slice(0, 60)].map(paint));
  delays.disable();
  await painter.stop();
  console.log(
    `Longest wait of the event loop with 90 pictures queued: ${(delays.max / 1e6).toFixed(1)} ms (target 20)\n`,
  );
  printTable(
    ['Picture', 'Usual CPU, ms', 'Ours, ms', 'Share', 'Usual largest, KB', 'Ours, KB', 'Target'],
    rows.map(([name, usual, ours, target]) => [
      name,
      usual.cpuMs,
      ours.cpuMs,
      `1/${(usual.cpuMs / ours.cpuMs).toFixed(1)}`,
      usual.kb,
      ours.kb,
      target,
    ]),
  );
}

/** Only right as the first thing that a process does. */
export async function odds() {
  const times = [performance.now()];
  for (const _slice of solveInSlices()) times.push(performance.now());
  const slices = times.slice(1).map((time, index) => time - times[index]);
  printTable(
    ['Exact odds, from cold', 'ms', 'Target'],
    [
      ['Whole table', slices.reduce((all, slice) => all + slice), 1000],
      ['Longest slice', Math.max(...slices), 50],
    ],
  );
}
