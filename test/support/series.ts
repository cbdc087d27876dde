import { FIGHTER_IDS, type FighterId } from '../../src/games/combat/roster.js';
import { oneOf, seededDice } from '../../src/games/dice.js';
import { COMPUTER } from '../../src/games/players.js';
import { remainingFighters, type StartedSeries, series, startSeries } from '../../src/games/series/series.js';
import type { Side } from '../../src/games/sides.js';
import { pick } from './moves.js';
import { ann, ben, TIMEOUT, taken } from './playing.js';
import { seedWhere } from './seeds.js';

type ScriptedBout = readonly [left: FighterId, right: FighterId, winner: Side];

/** A pick for the next bout. With no fighter named, it is the first that is left. */
export const field = ({ players, bouts }: StartedSeries, side: Side, fighter = remainingFighters(bouts, side)[0]) =>
  ({ type: 'field', by: players[side], side, bout: bouts.length, fighter }) as const;

/** Ann against Ben, for stakes of 5 down to 1, as the last of these bouts is being shown. */
export function showing([first, ...later]: readonly ScriptedBout[]): StartedSeries {
  const seedOf = ([left, right, winner]: ScriptedBout) => seedWhere([left, right], (fight) => fight.winner === winner);
  const invited = { ...startSeries(ann, ben, 'normal', 'seed'), stakes: [5, 4, 3, 2, 1] };
  let state = taken(series, taken(series, invited, pick(ann, first[0])), pick(ben, first[1]), seedOf(first));
  for (const bout of later) {
    state = taken(series, state, TIMEOUT);
    state = taken(series, state, field(state, 0, bout[0]));
    state = taken(series, state, field(state, 1, bout[1]), seedOf(bout));
  }
  return state;
}

/** The same series, once mirror matches won by these sides have been shown. */
export function wonBy(...winners: Side[]): StartedSeries {
  return taken(series, showing(winners.map((winner, bout) => [FIGHTER_IDS[bout], FIGHTER_IDS[bout], winner])), TIMEOUT);
}

/** A whole series. It is played by the thousand, so its states are not stored and read back between moves. */
export function randomAgainstComputer(seed: string, stakes?: number[]): StartedSeries {
  const dice = seededDice(seed, 'person');
  const invited = startSeries(ann, COMPUTER, 'instant', seed);
  const opening = pick(ann, oneOf(dice, FIGHTER_IDS));
  let state = series.play({ ...invited, stakes: stakes ?? invited.stakes }, opening, seed, 0);
  while (typeof state === 'object' && 'bouts' in state) {
    if (state.ending) return state;
    const move = field(state, 0, oneOf(dice, remainingFighters(state.bouts, 0)));
    state = series.play(state, move, `${seed} ${state.bouts.length}`, 0);
  }
  throw new Error(`The series stopped at ${JSON.stringify(state)}`);
}
