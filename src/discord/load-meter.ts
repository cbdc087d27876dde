import { performance as nodePerformance } from 'node:perf_hooks';

/** What gives way when the main thread is busy, so that answers stay quick. */
export interface Load {
  /** Such as a result's card. It is lost for good, so a moment's work is no reason. */
  isTooHighForExtras(): boolean;
  /** The middle frames of a show. */
  isTooHighForFrames(): boolean;
}

export function measureLoad(): Load {
  return { isTooHighForExtras: busierThan(0.55, 3000), isTooHighForFrames: busierThan(0.7, 200) };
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
