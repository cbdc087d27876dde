/** Discord takes only so many edits, so a long fight speeds up by showing several rounds at once. */
const LEAST_STEP_MS = 1000;

export interface Reveal {
  readonly shown: number;
  /** Undefined once the last round is due. That round is left for the state that shows the result with it. */
  readonly nextAtMs: number | undefined;
}

/** How many of a fight's rounds are on show: one at once, then one every `roundMs`, and all within `limitMs`. */
export function revealAt(elapsedMs: number, rounds: number, roundMs: number, limitMs: number): Reveal {
  const hidden = Math.max(1, rounds - 1);
  const steps = Math.min(hidden, Math.floor(limitMs / LEAST_STEP_MS));
  const stepMs = Math.min(Math.max(roundMs, LEAST_STEP_MS), Math.floor(limitMs / steps));
  const step = Math.floor(elapsedMs / stepMs);
  const shown = 1 + Math.floor((Math.min(step, steps - 1) * hidden) / steps);
  return { shown, nextAtMs: step < steps ? (step + 1) * stepMs : undefined };
}
