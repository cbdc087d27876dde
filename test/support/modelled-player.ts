import { between, type Dice } from '../../src/games/dice.js';
import { anglesThrough, wholeAngle } from '../../src/games/smash/ballistics.js';
import type { Shot, Terrain } from '../../src/games/smash/shots.js';

/** The standard deviation of a first shot, in degrees. A tenth of it is the relative error of each correction. */
export const SKILLS = { good: 2, usual: 3.5, poor: 5 };

/** Aims as a person might, for measuring the games. It judges every distance as if the ground were flat. */
export class ModelledPlayer {
  /** What it would fire next, at this target and in this wind. */
  #plan: { target: number; wind: number; angle: number } | undefined;

  constructor(
    readonly skill: number,
    readonly dice: Dice,
  ) {}

  /** `seat` and `target` are indexes of the terrain's pumpkins. A new target starts it afresh. */
  aim({ pumpkins, wind }: Terrain, seat: number, target: number) {
    const lobIn = (someWind: number) => flatLob(pumpkins[target].x - pumpkins[seat].x, someWind);
    const plan =
      this.#plan?.target === target ? this.#plan : { wind: 0, angle: lobIn(0) + this.skill * this.#normal() };
    this.#plan = { target, wind, angle: wholeAngle(plan.angle + this.#roughly(lobIn(wind) - lobIn(plan.wind))) };
    return this.#plan.angle;
  }

  /** Takes in its own shot. */
  learn({ pumpkins }: Terrain, { landing: { at, flight, struck }, damage }: Shot) {
    const plan = this.#plan;
    if (!plan || (typeof struck === 'number' && damage[plan.target] > 0)) return;
    const lobTo = (x: number) => flatLob(x - flight.from.x, flight.wind);
    plan.angle += this.#roughly(lobTo(pumpkins[plan.target].x) - lobTo(at.x));
  }

  #roughly(correction: number) {
    return correction * (1 + (this.skill / 10) * this.#normal());
  }

  #normal() {
    const uniform = () => between(this.dice, 1, 1e6) / 1e6;
    return Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  }
}

const flatLob = (across: number, wind: number) => anglesThrough({ x: 0, y: 0 }, { x: across, y: 0 }, wind)[0];
