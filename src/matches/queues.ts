/** Runs the jobs of one key in order, and different keys side by side. */
export class Queues {
  readonly #tails = new Map<string, Promise<unknown>>();

  run<Result>(key: string, job: () => Promise<Result>): Promise<Result> {
    const result = (this.#tails.get(key) ?? Promise.resolve()).then(job);
    const leave = (): void => {
      if (this.#tails.get(key) === tail) this.#tails.delete(key);
    };
    const tail = result.then(leave, leave);
    this.#tails.set(key, tail);
    return result;
  }

  async drained(): Promise<void> {
    await Promise.all(this.#tails.values());
  }
}
