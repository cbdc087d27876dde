import { between, type Dice, oneOf } from '../../src/games/dice.js';
import type { Interaction } from '../../src/playground/stand-in/interactions.js';
import type { Call, Fault } from '../../src/playground/stand-in/rest.js';

const FAULTS: Fault[] = [
  { retryAfterMs: 1000 },
  { fail: 500 },
  { fail: 'drop' },
  { thenLose: 500 },
  { thenLose: 'drop' },
  { delayMs: 800 },
];
const FAULT_PERCENT = 4;

/** Chooses which calls go wrong, and remembers each try at answering an interaction. */
export class Faults {
  count = 0;
  /** Until then, every edit and follow-up meets a server error. */
  outageEndsAt = 0;
  readonly #tries = new Map<string, { at: number; uploads: number; fault: Fault | undefined }[]>();

  constructor(readonly dice: Dice) {}

  choose({ path, route, uploads }: Call) {
    if (Date.now() < this.outageEndsAt && ['edit', 'follow-up'].includes(route)) return { fail: 500 } as const;
    const id = /^\/interactions\/(\d+)/.exec(path)?.[1];
    // An answer is troubled once at most, so that it can still be in time.
    const isSpared = !['answer', 'edit', 'follow-up', 'delete'].includes(route) || (id && this.wasTroubled(id));
    const fault = isSpared || between(this.dice, 1, 100) > FAULT_PERCENT ? undefined : oneOf(this.dice, FAULTS);
    if (fault) this.count++;
    if (id) this.#tries.set(id, [...this.#triesAt(id), { at: Date.now(), uploads: uploads.length, fault }]);
    return fault;
  }

  wasTroubled(id: string) {
    return this.#triesAt(id).some(({ fault }) => fault);
  }

  storyOf({ id, type, command, createdAt }: Interaction) {
    const tries = this.#triesAt(id).map(({ at, ...rest }) => ({ ms: at - createdAt, ...rest }));
    return JSON.stringify({ type, command, tries });
  }

  #triesAt(id: string) {
    return this.#tries.get(id) ?? [];
  }
}
