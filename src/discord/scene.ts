import type { Timing } from '../views/page.js';

/** The time on screen of all the states that share one clock. */
export class Scene {
  readonly clockId: string | undefined;
  readonly #isNew: boolean;
  #wasTried = false;
  #first: { readonly composedAt: number; readonly shownAt: number } | undefined;

  /** A scene that is not new began elsewhere or before a restart, and is shown as it ends. */
  constructor(clockId: string | undefined, isNew: boolean) {
    this.clockId = clockId;
    this.#isNew = isNew;
  }

  /** A frame that failed may still have landed, so the next is not the first. */
  noteTried(): void {
    this.#wasTried = true;
  }

  /** Its time runs from the moment that its first frame arrived. */
  noteShown(composedAt: number): void {
    this.#first ??= { composedAt, shownAt: Date.now() };
  }

  timingAt(now: number): Timing {
    const elapsedMs = this.#first ? Math.max(1, now - this.#first.shownAt) : Number(this.#wasTried);
    return { startedAt: this.#first?.composedAt ?? now, elapsedMs: this.#isNew ? elapsedMs : Number.POSITIVE_INFINITY };
  }
}
