import { parentPort } from 'node:worker_threads';
import { draw } from './draw.js';
import type { Done, Job } from './painter.js';

parentPort?.on('message', ({ id, subject }: Job) => {
  const report = (done: Done): void => parentPort?.postMessage(done);
  draw(subject).then(
    (drawing) => report({ id, ...drawing }),
    (error: unknown) => report({ id, error: String(error) }),
  );
});
