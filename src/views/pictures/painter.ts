import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { Logger } from 'pino';
import { remembered } from '../../games/remembered.js';
import { assetPath } from './assets.js';
import type { Drawing } from './sheet.js';
import { type DrawnSubject, isDrawn, type StoredSubject, type Subject } from './subject.js';

export interface PictureFile {
  readonly name: string;
  readonly contentType: string;
  readonly data: Buffer;
}

export interface Job {
  readonly id: number;
  readonly subject: DrawnSubject;
}

export type Done = { readonly id: number } & (Drawing | { readonly error: string });

/** About two seconds of drawing. Past it, games go on in text. */
const QUEUE_LIMIT = 128;
/** So that an extra never keeps a game's own picture waiting long. */
const EXTRA_QUEUE_LIMIT = 16;
/** A worker that finishes no picture in this time has hung. Starting one takes under a second. */
const HUNG_MS = 5000;
/** After a second failure in a row, games go on in text for this long, and so wait for no more. */
const REST_MS = 60_000;

const WORKER_OPTIONS = {
  execArgv: [],
  // Only our own font is drawn, and the machine's can take 20 MB.
  env: { ...process.env, DISABLE_SYSTEM_FONTS_LOAD: '1' },
  // A picture's pixels are freed only when garbage is next collected, which this makes soon.
  resourceLimits: { maxYoungGenerationSizeMb: 1 },
};

/** Turns subjects into files, in a worker that starts on first use. */
export class Painter {
  readonly #stored = new Map<string, PictureFile>();
  readonly #jobs = new Map<number, (done?: Done) => void>();
  #worker: Worker | undefined;
  readonly #log: Logger;
  readonly #workerFile: string;
  #watchdog: NodeJS.Timeout | undefined;
  #lastId = 0;
  #failures = 0;
  #restsUntil = 0;

  /** Always the compiled worker, since a worker does not inherit a TypeScript loader. */
  constructor(log: Logger, workerFile = createRequire(import.meta.url).resolve('#picture-worker')) {
    this.#log = log;
    this.#workerFile = workerFile;
  }

  get queued(): number {
    return this.#jobs.size;
  }

  /** Undefined if it cannot be drawn now. An extra gives way to other pictures. */
  async paint(subject: Subject, isExtra = false): Promise<PictureFile | undefined> {
    if (!isDrawn(subject)) return this.#read(subject);
    if (this.queued >= QUEUE_LIMIT || performance.now() < this.#restsUntil) return undefined;
    if (isExtra && this.queued >= EXTRA_QUEUE_LIMIT) return undefined;
    const id = ++this.#lastId;
    const done = await new Promise<Done | undefined>((resolve) => {
      this.#jobs.set(id, resolve);
      this.#worker ??= this.#startWorker();
      this.#worker.postMessage({ id, subject } satisfies Job);
      this.#watch();
    });
    if (!done) return undefined;
    if ('error' in done)
      return void this.#log.error({ err: done.error, kind: subject.kind }, 'Could not draw a picture');
    const { format, bytes } = done;
    return {
      name: `${subject.kind}.${format}`,
      contentType: `image/${format}`,
      data: Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length),
    };
  }

  /** After a failure, it draws a picture to find out. */
  async isHealthy(): Promise<boolean> {
    return (
      this.#failures === 0 || (await this.paint({ kind: 'intro', title: ['', ''], isMoving: false })) !== undefined
    );
  }

  async stop(): Promise<void> {
    await this.#discardWorker();
  }

  #read(subject: StoredSubject): PictureFile {
    const name = `${subject.kind}.jpeg`;
    return remembered(this.#stored, name, () => ({
      name,
      contentType: 'image/jpeg',
      data: readFileSync(assetPath(`rendered/${name}`)),
    }));
  }

  #startWorker(): Worker {
    const worker = new Worker(this.#workerFile, WORKER_OPTIONS);
    const fail = (err: unknown): void => {
      if (worker === this.#worker) this.#fail(err);
    };
    worker.on('message', (done: Done) => this.#finish(done));
    worker.on('error', fail).on('exit', (code) => fail(`It exited with code ${code}`));
    return worker;
  }

  #finish(done: Done): void {
    this.#failures = 0;
    this.#jobs.get(done.id)?.(done);
    this.#jobs.delete(done.id);
    this.#unwatch();
    if (this.queued > 0) this.#watch();
  }

  #watch(): void {
    this.#watchdog ??= setTimeout(() => this.#fail(`It drew nothing for ${HUNG_MS / 1000} s`), HUNG_MS);
  }

  #unwatch(): void {
    clearTimeout(this.#watchdog);
    this.#watchdog = undefined;
  }

  #fail(err: unknown): void {
    this.#log.error({ err }, 'The picture worker failed; games go on in text until a new one draws');
    if (++this.#failures > 1) this.#restsUntil = performance.now() + REST_MS;
    void this.#discardWorker();
  }

  async #discardWorker(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    this.#unwatch();
    for (const resolve of this.#jobs.values()) resolve();
    this.#jobs.clear();
    await worker?.terminate();
  }
}
