import { expect, test } from 'vitest';
import { FIGHTER_IDS, type FighterId } from '../../../src/games/combat/roster.js';
import { COMPUTER } from '../../../src/games/players.js';
import { computerPick } from '../../../src/games/series/computer.js';
import { series, startSeries } from '../../../src/games/series/series.js';
import { scripted } from '../../support/dice.js';
import { pick } from '../../support/moves.js';
import { ann, TIMEOUT, taken } from '../../support/playing.js';
import { field, showing } from '../../support/series.js';

const STRAYS = 1;
const STEADY = 2;
const opening = (stake: number) => ({
  mine: FIGHTER_IDS,
  theirs: FIGHTER_IDS,
  stakes: [stake, ...[1, 2, 3, 4, 5].filter((other) => other !== stake)],
});

// By their rows in the table of odds: Blue Men, Harry Potter, Baba Yaga, Vampire, Barbarian, Medusa.
test.for([
  [5, 'blue-men', ['harry-potter']],
  [4, 'harry-potter', ['blue-men', 'baba-yaga']],
  [3, 'baba-yaga', ['harry-potter', 'vampire']],
  [2, 'vampire', ['baba-yaga', 'barbarian']],
  [1, 'barbarian', ['vampire', 'medusa']],
] as const)('on a first stake of %i the computer spends %s, or strays one rank to %j', ([stake, usual, strays]) => {
  expect(computerPick(opening(stake), scripted(STEADY))).toBe(usual);
  expect(strays.map((_, index) => computerPick(opening(stake), scripted(STRAYS, index + 1)))).toEqual(strays);
});

test('it strays on one face of five', () => {
  const picks = [1, 2, 3, 4, 5].map((face) => computerPick(opening(5), scripted(face, 1)));
  expect(picks).toEqual(['harry-potter', ...Array(4).fill('blue-men')]);
});

test.for([
  ['vampire', 'barbarian'],
  ['blue-men', 'medusa'],
] as const)('its best fighter depends on what the opponent has left: against %s it is %s', ([opponent, best]) => {
  const position = { mine: ['barbarian', 'medusa'], theirs: [opponent], stakes: [5] } as const;
  expect(computerPick(position, scripted(STEADY))).toBe(best);
});

test('in a series it weighs only the fighters and the stakes that are left', () => {
  const picking = taken(series, showing([['medusa', 'blue-men', 1]]), TIMEOUT);
  const state = { ...picking, players: [ann, COMPUTER] } as const;
  const picks = Array.from({ length: 30 }, (_, seed) => taken(series, state, field(state, 0), `${seed}`));
  expect(new Set(picks.map(({ bouts }) => bouts[1].fighters[1]))).toEqual(new Set(['harry-potter', 'baba-yaga']));
});

test('its pick does not depend on the player’s', () => {
  const invited = startSeries(ann, COMPUTER, 'normal', 'seed');
  const answerTo = (fighter: FighterId) => taken(series, invited, pick(ann, fighter)).bouts[0].fighters[1];
  expect(new Set(FIGHTER_IDS.map(answerTo)).size).toBe(1);
});
