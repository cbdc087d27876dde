import type { Dice } from '../dice.js';
import { itemAt } from '../lists.js';
import { sum } from '../numbers.js';
import { remembered } from '../remembered.js';

export interface Weighted<Value> {
  readonly value: Value;
  readonly chance: number;
}

/** Runs `act` once for every sequence of totals that its rolls can give. The rolls have no faces. */
export function everyRoll<Value>(act: (dice: Dice) => Value): Weighted<Value>[] {
  const outcomes: Weighted<Value>[] = [];
  // Each script says which total every roll takes. A roll past its end takes the least, and queues the others.
  const scripts: number[][] = [[]];
  for (const script of scripts) {
    let chance = 1;
    let rolls = 0;
    const value = act({
      roll(count: number, sides: number) {
        const chances = chancesOfTotals(count, sides);
        if (rolls === script.length) {
          for (let other = 1; other < chances.length; other++) scripts.push([...script, other]);
          script.push(0);
        }
        const taken = itemAt(script, rolls++);
        chance *= itemAt(chances, taken);
        return { faces: [], total: count + taken };
      },
    });
    outcomes.push({ value, chance });
  }
  return outcomes;
}

const knownTotals = new Map<string, number[]>();

/** From the least total to the greatest. */
function chancesOfTotals(count: number, sides: number): number[] {
  if (count === 0) return [1];
  return remembered(knownTotals, `${count}d${sides}`, () => {
    const fewer = chancesOfTotals(count - 1, sides);
    return Array.from(
      { length: fewer.length + sides - 1 },
      (_, total) => sum(fewer.slice(Math.max(0, total - sides + 1), total + 1)) / sides,
    );
  });
}
