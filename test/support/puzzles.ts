import type { Puzzle } from '../../src/games/daily/puzzle.js';
import { afterShot, shotAt, targetsLeft, terrainOf } from '../../src/games/daily/puzzle.js';
import { dayOf } from '../../src/games/days.js';
import { seededDice, shuffled } from '../../src/games/dice.js';
import { ModelledPlayer, SKILLS } from './modelled-player.js';

export const FIRST_DAY = dayOf(Date.parse('2027-01-01'));

/** The usual modelled player takes the targets in a random order, and stays with each until it is down. */
export function isClearedByUsualPlayer(start: Puzzle, seed: string) {
  const dice = seededDice(seed, 'player');
  const player = new ModelledPlayer(SKILLS.usual, dice);
  const order = shuffled(dice, [...start.pumpkins.keys()]).filter((seat) => seat !== start.seat);
  let puzzle = start;
  while (targetsLeft(puzzle) > 0 && puzzle.winds.length > 0) {
    const target = order.find((seat) => !puzzle.pumpkins[seat].out);
    const shot = shotAt(puzzle, player.aim(terrainOf(puzzle), puzzle.seat, target));
    player.learn(terrainOf(puzzle), shot);
    puzzle = afterShot(puzzle, shot);
  }
  return targetsLeft(puzzle) === 0;
}
