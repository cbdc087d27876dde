import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { remembered } from '../../games/remembered.js';
import { assetPath } from './assets.js';
import type { Drawing } from './draw.js';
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

/** Turns subjects into files, in a worker that starts on first use. */
export class Painter {
  readonly #stored = new Map<string, PictureFile>();
  readonly #jobs = new Map<number, (done: Done) => void>();
  #worker: Worker | undefined;
  #lastId = 0;

  get queued(): number {
    return this.#jobs.size;
  }

  async paint(subject: Subject): Promise<PictureFile> {
    if (!isDrawn(subject)) return this.#load(subject);
    if (this.queued >= QUEUE_LIMIT) throw new Error('Too many pictures are waiting');
    const id = ++this.#lastId;
    const done = await new Promise<Done>((resolve) => {
      this.#jobs.set(id, resolve);
      this.#worker ??= this.#startWorker();
      this.#worker.postMessage({ id, subject } satisfies Job);
    });
    if ('error' in done) throw new Error(done.error);
    const { format, bytes } = done;
    return {
      name: `${subject.kind}.${format}`,
      contentType: `image/${format}`,
      data: Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length),
    };
  }

  async stop(): Promise<void> {
    await this.#worker?.terminate();
  }

  #load(subject: StoredSubject): PictureFile {
    const name = `${subject.kind === 'portrait' ? subject.fighter : subject.kind}.jpeg`;
    return remembered(this.#stored, name, () => ({
      name,
      contentType: 'image/jpeg',
      data: readFileSync(assetPath(`rendered/${name}`)),
    }));
  }

  #startWorker(): Worker {
    // Always the compiled file: a worker does not inherit a TypeScript loader.
    const worker = new Worker(createRequire(import.meta.url).resolve('#picture-worker'), { execArgv: [] });
    let error = 'The picture worker stopped';
    worker.on('message', (done: Done) => this.#finish(done));
    worker.on('error', ({ message }: Error) => {
      error = message;
    });
    worker.on('exit', () => {
      this.#worker = undefined;
      for (const id of this.#jobs.keys()) this.#finish({ id, error });
    });
    return worker;
  }

  #finish(done: Done): void {
    this.#jobs.get(done.id)?.(done);
    this.#jobs.delete(done.id);
  }
}
