import { constants, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { draw } from './draw.js';
import type { Done, Job } from './painter.js';

// On Linux a priority is one thread's, so drawing can give way to answering. Elsewhere it is the whole process's.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);

parentPort?.on('message', ({ id, subject }: Job) => {
  const report = (done: Done): void => parentPort?.postMessage(done);
  draw(subject).then(
    (drawing) => report({ id, ...drawing }),
    (error: unknown) => report({ id, error: String(error) }),
  );
});
