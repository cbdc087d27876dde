import { monitorEventLoopDelay } from 'node:perf_hooks';
import { createCanvas } from '@napi-rs/canvas';
import { pino } from 'pino';
import { solveInSlices } from '../src/games/combat/odds.js';
import { nextTurn } from '../src/games/smash/rounds.js';
import { drawCel } from '../src/views/pictures/cel.js';
import { gifenc } from '../src/views/pictures/gifenc.js';
import { Painter } from '../src/views/pictures/painter.js';
import { drawScene } from '../src/views/pictures/smash/field.js';
import { shotCels } from '../src/views/pictures/smash/shot.js';
import type { Scene, VolleySubject } from '../src/views/pictures/smash/subject.js';
import { fieldPicture, volleyPicture } from '../src/views/smash/scene.js';
import { battleOf, modelledGame, STORM, statesOf } from '../test/support/battles.js';
import { upTo } from '../test/support/cast.js';
import { SKILLS } from '../test/support/modelled-player.js';
import { english } from '../test/support/playing.js';
import { printTable } from './figures.js';

const pen = createCanvas(800, 450).getContext('2d');

function usualStill({ scene }: { scene: Scene }) {
  pen.clearRect(0, 0, 800, 450);
  drawScene(pen, scene);
  return pen.canvas.toBuffer('image/png');
}

function usualShot(subject: VolleySubject) {
  const gif = gifenc.GIFEncoder();
  pen.clearRect(0, 0, 800, 450);
  for (const cel of shotCels(subject)) {
    drawCel(pen, cel);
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
  const storms = upTo(30).map(
    (game) =>
      modelledGame(battleOf(`${game}`, 6, 0, STORM), () => SKILLS.usual).filter(({ before }) => before)[game % 2],
  );
  const stillsOf = (flying: typeof states) =>
    upTo(10).flatMap(() => flying.map((state) => fieldPicture(english, nextTurn(state)).subject));
  const animationsOf = (flying: typeof states) =>
    flying.map((state) => volleyPicture(english, state, state.before).animation);
  const [stills, shots] = [stillsOf(states), animationsOf(states)];
  const [stormStills, volleys] = [stillsOf(storms), animationsOf(storms)];
  const painter = new Painter(pino());
  const paint = async (subject: Parameters<Painter['paint']>[0]) => (await painter.paint(subject)).data;
  const rows = [
    ['Still', await cost(stills, usualStill), await cost(stills, paint), '1/6, 60 KB'],
    ['Shot', await cost(shots, usualShot), await cost(shots, paint), '1/15, 150 KB'],
    ['Storm still, six trails', await cost(stormStills, usualStill), await cost(stormStills, paint), '60 KB'],
    ['Volley of six', await cost(volleys, usualShot), await cost(volleys, paint), '250 KB'],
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
