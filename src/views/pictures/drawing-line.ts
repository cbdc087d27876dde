/** Enough to keep the workers busy while the next few are made ready. */
const JOBS_AHEAD = 8;

/** Games that wait to have a picture drawn. Each chooses its picture only at the front, so none is drawn stale. */
export class DrawingLine {
  readonly #waiting: (() => void)[] = [];
  readonly #jobs: () => number;

  /** `jobs` counts the pictures that the workers have been given. */
  constructor(jobs: () => number) {
    this.#jobs = jobs;
  }

  get length(): number {
    return this.#waiting.length;
  }

  get hasWait(): boolean {
    return this.length > 0 || this.#jobs() >= JOBS_AHEAD;
  }

  /** Only while there is a wait. Settles at the front. */
  join(): Promise<void> {
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** For when a job has ended. */
  moveUp(): void {
    const called = this.#waiting.splice(0, JOBS_AHEAD - this.#jobs());
    for (const resolve of called) resolve();
    // They may need no picture after all, and then no job would end to call the next.
    if (called.length > 0) setImmediate(() => this.moveUp());
  }
}
