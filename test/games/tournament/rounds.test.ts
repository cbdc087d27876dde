import { expect, test } from 'vitest';
import { seededDice } from '../../../src/games/dice.js';
import { COMPUTER, isPerson } from '../../../src/games/players.js';
import { drawNextRound } from '../../../src/games/tournament/bracket.js';
import { completed, computerLineUp, EMPTY_DRAFT } from '../../../src/games/tournament/line-up.js';
import { startTournament } from '../../../src/games/tournament/rounds.js';
import { championOf, currentRound } from '../../../src/games/tournament/state.js';
import { tournament } from '../../../src/games/tournament/tournament.js';
import { upTo } from '../../support/cast.js';
import { TIMEOUT, taken } from '../../support/playing.js';

const people = (count: number) => upTo(count).map((id) => ({ id: `${id}`, name: `P${id}` }));
const computers = (count: number) => upTo(count).map(() => COMPUTER);
const play = (state, ...moves) => moves.reduce((now, move, index) => taken(tournament, now, move, `${index}`), state);
const ROUND = [TIMEOUT, TIMEOUT, TIMEOUT];
const featuredIn = (state) => currentRound(state).ties[currentRound(state).featured];

test('neighbours in the bracket meet next', () => {
  const ties = upTo(4).map((tie) => ({ entrants: [tie, 10 * tie], winner: tie % 2 }));
  expect(drawNextRound(ties).map(({ entrants }) => entrants)).toEqual([
    [10, 2],
    [30, 4],
  ]);
});

test('the featured match has the most people, and among those, the people who have been featured least', () => {
  for (const seed of upTo(20)) {
    expect(featuredIn(startTournament([...people(1), ...computers(7)], `${seed}`)).entrants).toContain(0);
    const first = startTournament(people(8), `${seed}`);
    const second = play(first, ...ROUND);
    expect(featuredIn(second).entrants.filter((entrant) => featuredIn(first).entrants.includes(entrant))).toEqual([]);
  }
});

test('Shuffle fills a draft, Ready keeps it, and an untouched one is the last line-up again', () => {
  const by = { by: people(1)[0], round: 1 };
  const shuffledUp = play(startTournament(people(4), 'seed'), { type: 'shuffle', ...by });
  const { draft, isReady } = shuffledUp.competitors[0];
  expect([new Set(draft.filter(Boolean)).size, isReady]).toEqual([5, false]);
  expect(taken(tournament, shuffledUp, { type: 'ready', ...by }, 'other').competitors[0]).toMatchObject({
    draft,
    isReady: true,
  });
  expect(completed(EMPTY_DRAFT, draft, seededDice('', ''))).toEqual(draft);
  expect(tournament.play(play(shuffledUp, TIMEOUT, TIMEOUT), { type: 'shuffle', ...by }, '', 0)).toBe('stale');
});

test('the computer mostly leads with the Blue Men and leaves Medusa out, but not always', () => {
  const lineUps = upTo(200).map((seed) => computerLineUp(seededDice(`${seed}`, '')));
  const shares = [
    lineUps.filter(([first]) => first === 'blue-men'),
    lineUps.filter((lineUp) => !lineUp.includes('medusa')),
  ];
  for (const { length } of shares) expect(length / 200).toSatisfy((share) => share > 0.55 && share < 0.85);
});

test('a tipster’s right calls add up over the rounds', () => {
  let state = startTournament(people(8), 'seed');
  const [right, wrong] = ['right', 'wrong'].map((id) => ({ id, name: id }));
  for (const round of upTo(3)) {
    // The moves' seeds are the same with and without the bets, so the result can be known beforehand.
    const { winner } = featuredIn(play(state, TIMEOUT, TIMEOUT));
    state = play(
      play(
        state,
        { type: 'back', by: wrong, round, side: 1 - winner },
        { type: 'back', by: right, round, side: winner },
      ),
      ...ROUND,
    );
  }
  expect(state.tipsters.map(({ calls }) => calls)).toEqual([0, 3]);
});

test('a computer that wins gains no title, though four people fought', () => {
  const endOf = (state) => (tournament.stage(state) === 'over' ? state : endOf(play(state, TIMEOUT)));
  const ends = upTo(12).map((seed) => endOf(startTournament([...people(4), ...computers(4)], `${seed}`)));
  const told = ends.map(
    (end) => `${isPerson(end.competitors[championOf(end)].player)} ${tournament.outcome(end)?.length}`,
  );
  expect(told).toContain('false undefined');
  expect(told.filter((one) => one !== 'false undefined' && one !== 'true 1')).toEqual([]);
});
