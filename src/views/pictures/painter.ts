import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import type { Logger } from 'pino';
import { remembered } from '../../games/remembered.js';
import { assetPath } from './assets.js';
import { DrawingLine } from './drawing-line.js';
import { DrawingThread } from './drawing-thread.js';
import { type DrawnSubject, isDrawn, type StoredSubject, type Subject } from './subject.js';

export interface PictureFile {
  readonly name: string;
  readonly contentType: string;
  readonly data: Buffer;
}

/** About two seconds of drawing. Past it, games go on in text. */
const QUEUE_LIMIT = 256;
/** So that an extra never keeps a game's own picture waiting long. */
const EXTRA_QUEUE_LIMIT = 16;
/** After a second failure in a row, games go on in text for this long, and so wait for no more. */
const REST_MS = 60_000;
/** A second thread costs memory, so it takes a line longer than a small host ever has, and ends when it is idle. */
const SPARE = { line: 16, jobsAhead: 4, idleMs: 60_000 };

/** Turns subjects into files. */
export class Painter {
  readonly #stored = new Map<string, PictureFile>();
  readonly #main: DrawingThread;
  readonly #spare: DrawingThread;
  readonly #line = new DrawingLine(() => this.#main.jobs + this.#spare.jobs);
  readonly #log: Logger;
  #spareIdle: NodeJS.Timeout | undefined;
  #failures = 0;
  #restsUntil = 0;

  /** Always the compiled worker, since a worker does not inherit a TypeScript loader. */
  constructor(log: Logger, workerFile = createRequire(import.meta.url).resolve('#picture-worker')) {
    this.#log = log;
    this.#main = new DrawingThread(workerFile, (err) => this.#noteFailure(err));
    this.#spare = new DrawingThread(workerFile, (err) => this.#noteFailure(err));
  }

  get queued(): number {
    return this.#main.jobs + this.#spare.jobs + this.#line.length;
  }

  /** Whether one thread has lately been too few. */
  get usesSpareThread(): boolean {
    return this.#spare.isRunning;
  }

  /** Whether to `waitInLine` before choosing a picture. Past the queue's limit there would be none to wait for. */
  get hasLine(): boolean {
    return this.#line.hasWait && this.queued < QUEUE_LIMIT;
  }

  waitInLine(): Promise<void> {
    return this.#line.join();
  }

  /** Undefined if it cannot be drawn now. An extra gives way to other pictures. */
  async paint(subject: Subject, isExtra = false): Promise<PictureFile | undefined> {
    if (!isDrawn(subject)) return this.#read(subject);
    if (this.queued >= (isExtra ? EXTRA_QUEUE_LIMIT : QUEUE_LIMIT) || performance.now() < this.#restsUntil)
      return undefined;
    const done = await this.#threadFor(subject).draw(subject);
    this.#line.moveUp();
    if (!done) return undefined;
    this.#failures = 0;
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
    clearTimeout(this.#spareIdle);
    await Promise.all([this.#main.stop(), this.#spare.stop()]);
  }

  #threadFor(subject: DrawnSubject): DrawingThread {
    const [main, spare] = [this.#main, this.#spare];
    const isWanted = this.#line.length >= SPARE.line && availableParallelism() > 1;
    // Its first picture is only practice, so that no game waits for it to start.
    if (isWanted && !spare.isRunning) void this.#keptSpare().draw(subject);
    return spare.hasDrawn && main.jobs >= SPARE.jobsAhead && main.jobs > spare.jobs ? this.#keptSpare() : main;
  }

  #keptSpare(): DrawingThread {
    clearTimeout(this.#spareIdle);
    this.#spareIdle = setTimeout(() => void this.#spare.stop(), SPARE.idleMs).unref();
    return this.#spare;
  }

  #read(subject: StoredSubject): PictureFile {
    const name = `${subject.kind}.jpeg`;
    return remembered(this.#stored, name, () => ({
      name,
      contentType: 'image/jpeg',
      data: readFileSync(assetPath(`rendered/${name}`)),
    }));
  }

  #noteFailure(err: unknown): void {
    this.#log.error({ err }, 'The picture worker failed; games go on in text until a new one draws');
    if (++this.#failures > 1) this.#restsUntil = performance.now() + REST_MS;
  }
}
