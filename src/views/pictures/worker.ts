import { setImmediate as nextEventLoopTurn } from 'node:timers/promises';
import { parentPort } from 'node:worker_threads';
import pLimit from 'p-limit';
import { draw } from './draw.js';
import type { Done, Job } from './drawing-thread.js';

const inTurn = pLimit(1);

parentPort?.on('message', (job: Job) => void inTurn(work, job));

async function work({ id, subject }: Job): Promise<void> {
  const outcome = await draw(subject).catch((error: unknown) => ({ error: String(error) }));
  parentPort?.postMessage({ id, ...outcome } satisfies Done);
  // The canvas frees its copies of the pixels only between turns of the event loop, and a busy port takes 1,000 jobs in one.
  await nextEventLoopTurn();
}
