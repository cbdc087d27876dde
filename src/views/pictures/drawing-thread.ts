import { Worker } from 'node:worker_threads';
import type { Drawing } from './sheet.js';
import type { DrawnSubject } from './subject.js';

export interface Job {
  readonly id: number;
  readonly subject: DrawnSubject;
}

export type Done = { readonly id: number } & (Drawing | { readonly error: string });

/** A worker that finishes no picture in this time has hung. Starting one takes under a second. */
const HUNG_MS = 5000;

const WORKER_OPTIONS = {
  execArgv: [],
  // Only our own font is drawn, and the machine's can take 20 MB.
  env: { ...process.env, DISABLE_SYSTEM_FONTS_LOAD: '1' },
  // A picture's pixels are freed only when garbage is next collected, which this makes soon.
  resourceLimits: { maxYoungGenerationSizeMb: 1 },
};

/** One worker, which starts on first use, and again on the first use after it has stopped or failed. */
export class DrawingThread {
  /** Since its worker started. */
  hasDrawn = false;
  readonly #jobs = new Map<number, (done?: Done) => void>();
  readonly #file: string;
  readonly #onFailure: (err: unknown) => void;
  #worker: Worker | undefined;
  #watchdog: NodeJS.Timeout | undefined;
  #lastId = 0;

  constructor(file: string, onFailure: (err: unknown) => void) {
    this.#file = file;
    this.#onFailure = onFailure;
  }

  get jobs(): number {
    return this.#jobs.size;
  }

  get isRunning(): boolean {
    return this.#worker !== undefined;
  }

  /** Undefined if the worker ended first. */
  draw(subject: DrawnSubject): Promise<Done | undefined> {
    const id = ++this.#lastId;
    return new Promise((resolve) => {
      this.#jobs.set(id, resolve);
      this.#worker ??= this.#start();
      this.#worker.postMessage({ id, subject } satisfies Job);
      this.#watch();
    });
  }

  async stop(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    this.hasDrawn = false;
    this.#unwatch();
    for (const resolve of this.#jobs.values()) resolve();
    this.#jobs.clear();
    await worker?.terminate();
  }

  #start(): Worker {
    const worker = new Worker(this.#file, WORKER_OPTIONS);
    const fail = (err: unknown): void => {
      if (worker === this.#worker) this.#fail(err);
    };
    worker.on('message', (done: Done) => this.#finish(done));
    worker.on('error', fail).on('exit', (code) => fail(`It exited with code ${code}`));
    return worker;
  }

  #finish(done: Done): void {
    this.hasDrawn = this.isRunning;
    this.#jobs.get(done.id)?.(done);
    this.#jobs.delete(done.id);
    this.#unwatch();
    if (this.jobs > 0) this.#watch();
  }

  #watch(): void {
    this.#watchdog ??= setTimeout(() => this.#fail(`It drew nothing for ${HUNG_MS / 1000} s`), HUNG_MS);
  }

  #unwatch(): void {
    clearTimeout(this.#watchdog);
    this.#watchdog = undefined;
  }

  #fail(err: unknown): void {
    this.#onFailure(err);
    void this.stop();
  }
}
