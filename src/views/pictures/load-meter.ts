import { performance as nodePerformance } from 'node:perf_hooks';

const WINDOW_MS = 1000;
const HIGH = 0.7;

/** How much of the last second or more the main thread has been at work. */
export class LoadMeter {
  #mark = nodePerformance.eventLoopUtilization();
  #isHigh = false;

  isHigh(): boolean {
    const { idle, active, utilization } = nodePerformance.eventLoopUtilization(this.#mark);
    if (idle + active >= WINDOW_MS)
      [this.#mark, this.#isHigh] = [nodePerformance.eventLoopUtilization(), utilization > HIGH];
    return this.#isHigh;
  }
}
