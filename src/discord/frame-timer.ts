import type { Period } from '../matches/display.js';
import type { Timing } from '../views/page.js';

/** Times the frames of one period. Its time runs from the moment that its first frame arrived. */
export class FrameTimer {
  readonly period: Period;
  #first: { readonly deadline: number; readonly shownAt: number } | undefined;
  #mayAnimate: boolean;

  constructor(period: Period) {
    this.period = period;
    this.#mayAnimate = period.isNew;
  }

  /** `now` is Discord's time. */
  timingAt(now: number): Timing {
    return { deadline: this.#first?.deadline ?? now + (this.period.clock?.ms ?? 0), elapsedMs: this.elapsedMs };
  }

  get elapsedMs(): number {
    if (!this.period.isNew) return Number.POSITIVE_INFINITY;
    return this.#first ? performance.now() - this.#first.shownAt : 0;
  }

  /** True once. An animation replays each time that it is sent, and a frame that failed may still have landed. */
  takeAnimation(): boolean {
    const mayAnimate = this.#mayAnimate;
    this.#mayAnimate = false;
    return mayAnimate;
  }

  noteShown({ deadline }: Timing): void {
    this.#first ??= { deadline, shownAt: performance.now() };
  }
}
