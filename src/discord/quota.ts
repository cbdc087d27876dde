import { remembered } from '../games/remembered.js';

/** Allows each key so many uses in a window that opens with its first. */
export class Quota {
  readonly #windows = new Map<string, { readonly closesAt: number; uses: number }>();
  readonly #limit: number;
  readonly #windowMs: number;

  constructor(limit: number, windowMs: number) {
    this.#limit = limit;
    this.#windowMs = windowMs;
  }

  take(key: string): boolean {
    const now = performance.now();
    // A map keeps its keys in the order of entry, so the closed windows are all at the front.
    for (const [oldest, { closesAt }] of this.#windows) {
      if (closesAt > now) break;
      this.#windows.delete(oldest);
    }
    const window = remembered(this.#windows, key, () => ({ closesAt: now + this.#windowMs, uses: 0 }));
    return ++window.uses <= this.#limit;
  }

  reset(key: string): void {
    this.#windows.delete(key);
  }
}
