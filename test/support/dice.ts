import type { Dice } from '../../src/games/dice.js';

/** Gives these faces in order, and fails on a face that the die rolled does not have. */
export function scripted(...faces: number[]): Dice & { left: number[] } {
  const left = [...faces];
  return {
    left,
    roll(count, sides) {
      const rolled = left.splice(0, count);
      if (rolled.length < count || rolled.some((face) => face > sides))
        throw new Error(`${rolled} is no roll of ${count}d${sides}`);
      return { faces: rolled, total: rolled.reduce((total, face) => total + face, 0) };
    },
  };
}
