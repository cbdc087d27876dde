import { performance as nodePerformance } from 'node:perf_hooks';
import { Quota } from './quota.js';

/** What gives way when the main thread is busy, so that answers stay quick. */
export interface Load {
  noteInteraction(): void;
  /** Such as a result's card. It is lost for good, so a moment's work is no reason. */
  isTooHighForExtras(): boolean;
  /** The middle frames of a show. */
  isTooHighForFrames(): boolean;
}

/** On any processor, the fights of such a rush need the memory that drawing extras would take, while they last. */
const RUSH = { interactions: 240, windowMs: 2000, lastsMs: 30_000 };

export function measureLoad(): Load {
  const calm = new Quota(RUSH.interactions, RUSH.windowMs);
  const isBusy = busierThan(0.55, 3000);
  let rushedAt = Number.NEGATIVE_INFINITY;
  return {
    noteInteraction() {
      if (!calm.take('everyone')) rushedAt = performance.now();
    },
    isTooHighForExtras: () => isBusy() || performance.now() - rushedAt < RUSH.lastsMs,
    isTooHighForFrames: busierThan(0.7, 200),
  };
}

/** Tells whether the main thread was at work for over this share of the last whole window. */
function busierThan(share: number, windowMs: number): () => boolean {
  let mark = nodePerformance.eventLoopUtilization();
  let isBusier = false;
  return () => {
    const { idle, active, utilization } = nodePerformance.eventLoopUtilization(mark);
    if (idle + active >= windowMs) [mark, isBusier] = [nodePerformance.eventLoopUtilization(), utilization > share];
    return isBusier;
  };
}
