import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { replay } from '../../../src/games/combat/fight.js';
import { FIGHTER_IDS } from '../../../src/games/combat/roster.js';
import { pointsOf } from '../../../src/games/combat/stakes.js';
import { seededDice } from '../../../src/games/dice.js';
import { COMPUTER } from '../../../src/games/players.js';
import { boutsOf, fightTie, winnerOf } from '../../../src/games/tournament/bracket.js';
import { completed, computerLineUp, EMPTY_DRAFT, matchChance, toggled } from '../../../src/games/tournament/line-up.js';
import { openTournament } from '../../../src/games/tournament/lobby.js';
import { startTournament } from '../../../src/games/tournament/rounds.js';
import { championOf, currentRound } from '../../../src/games/tournament/state.js';
import { tournament } from '../../../src/games/tournament/tournament.js';
import { upTo } from '../../support/cast.js';
import { ann, ben, TIMEOUT, taken } from '../../support/playing.js';

const people = (count: number) => upTo(count).map((id) => ({ id: `${id}`, name: `P${id}` }));
const play = (state, ...moves) =>
  moves.reduce((now, move, index) => taken(tournament, now, move, `seed${index}`), state);
const started = (count: number) => play(startTournament(people(count), 'draw'), TIMEOUT);
const by = (state, entrant: number) => ({ by: state.competitors[entrant].player, round: state.rounds.length });
const featuredIn = (state) => currentRound(state).ties[currentRound(state).featured];

function playedOut(state, seed = '') {
  let now = state;
  for (let step = 0; tournament.stage(now) !== 'over'; step++)
    now = tournament.play(now, TIMEOUT, `${seed} ${step}`, 0);
  return now;
}

test.for(upTo(62).map((count) => count + 2))(
  '%i entrants end with one champion, and byes only in the first round',
  (count) => {
    fc.assert(
      fc.property(fc.string(), fc.uniqueArray(fc.nat(count - 1), { maxLength: 2 }), (seed, leavers) => {
        const start = startTournament(people(count), seed);
        const end = tournament.shape.parse(
          playedOut(play(start, ...leavers.map((entrant) => ({ type: 'leave', ...by(start, entrant) }))), seed),
        );
        const [first, ...later] = end.rounds.map(({ ties }) => ties);
        const losers = end.rounds.flatMap(({ ties }) =>
          ties.flatMap((tie) => tie.entrants.filter((entrant) => entrant !== null && entrant !== winnerOf(tie))),
        );
        expect([...losers, championOf(end)].sort((a, b) => a - b)).toEqual([...Array(count).keys()]);
        expect([
          first.length >= count / 2 && first.length < count,
          later.flat().some(({ entrants }) => entrants[1] === null),
        ]).toEqual([true, false]);
        expect(leavers).not.toContain(championOf(end));
      }),
      { numRuns: 2 },
    );
  },
);

test('bouts go from the 1-point stake up, and stop once a side has 8', () => {
  const strong = ['blue-men', 'harry-potter', 'baba-yaga', 'vampire', 'barbarian'] as const;
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const { fought, winner } = fightTie({ entrants: [0, 1] }, [strong, strong.toReversed()], seed);
      expect(boutsOf(fought).map((bout) => [bout.fighters, replay(bout).winner])).toEqual(
        fought.winners.map((side, bout) => [[strong[4 - bout], strong[bout]], side]),
      );
      expect([pointsOf(fought.winners)[winner] >= 8, Math.max(...pointsOf(fought.winners.slice(0, -1))) < 8]).toEqual([
        true,
        true,
      ]);
    }),
  );
  const wins = upTo(1500).filter(
    (seed) => fightTie({ entrants: [0, 1] }, [strong, strong.toReversed()], `${seed}`).winner === 0,
  );
  expect(wins.length / 1500).toBeCloseTo(matchChance([strong, strong.toReversed()]), 1);
  expect(matchChance([strong, strong])).toBeCloseTo(0.5, 9);
});

describe('gathering', () => {
  const lobby = openTournament(ann, 0);
  const computers = { type: 'add-computers', by: ann };

  test('computers fill to the next power of two, four at least, and a person replaces one', () => {
    const sizes = upTo(5).map((presses) => play(lobby, ...Array(presses).fill(computers)).entrants.length);
    expect(sizes).toEqual([4, 8, 16, 32, 64]);
    expect(play(lobby, computers, { type: 'join', by: ben }, { type: 'join', by: ben }).entrants).toEqual([
      ann,
      ben,
      COMPUTER,
      COMPUTER,
    ]);
  });

  test.for([
    [{ entrants: people(64) }, computers, 'full'],
    [{ entrants: people(64) }, { type: 'join', by: { id: '65', name: '' } }, 'full'],
    [{}, { ...computers, by: ben }, 'host-only'],
    [{ entrants: people(2) }, { type: 'start', by: ann }, 'too-few'],
    [{ entrants: people(3) }, { type: 'start', by: ben }, 'too-soon'],
    [{}, { type: 'leave', by: ben }, 'not-a-player'],
    [{}, { type: 'ready', by: ann, round: 1 }, 'stale'],
    [{ phase: 'expired' }, { type: 'join', by: ben }, 'over'],
  ])('%#: is refused', ([changes, move, reason]) => {
    expect(tournament.play({ ...lobby, ...changes }, move, '', 0)).toBe(reason);
  });

  test('the host hands it on by leaving, and the last person closes it', () => {
    const handed = play(lobby, computers, { type: 'join', by: ben }, { type: 'leave', by: ann });
    expect([handed.host, handed.entrants.length, play(handed, { type: 'leave', by: ben }).phase]).toEqual([
      ben,
      3,
      'closed',
    ]);
  });
});

describe('line-ups', () => {
  test('fighters fill the stakes from 5 down; a second tap takes one off, and a sixth takes the lowest', () => {
    const full = FIGHTER_IDS.reduce(toggled, EMPTY_DRAFT);
    expect(full).toEqual(['vampire', 'barbarian', 'blue-men', 'medusa', 'baba-yaga']);
    expect(['barbarian', 'harry-potter'].reduce(toggled, full)).toEqual(full.with(1, 'harry-potter'));
  });

  test('whoever sets none keeps their last, and empty stakes get different fighters', () => {
    fc.assert(
      fc.property(fc.string(), fc.array(fc.constantFrom(...FIGHTER_IDS)), (seed, taps) => {
        const [draft, last] = [taps.reduce(toggled, EMPTY_DRAFT), computerLineUp(seededDice(seed, 'last'))];
        const lineUp = completed(draft, last, seededDice(seed, ''));
        expect([new Set(lineUp).size, new Set(last).size]).toEqual([5, 5]);
        expect(lineUp).toEqual(draft.some(Boolean) ? draft.map((fighter, stake) => fighter ?? lineUp[stake]) : last);
      }),
    );
  });

  test('a round ends once everyone with a match is ready, but not in its first ten seconds', () => {
    const opening = startTournament(people(3), 'draw');
    const [first, second] = featuredIn(opening).entrants;
    const ready = [first, second].map((entrant) => ({ type: 'ready', ...by(opening, entrant) }));
    expect([tournament.clock(opening)?.ms, tournament.clock(play(opening, TIMEOUT))?.ms]).toEqual([10_000, 35_000]);
    expect(
      [
        play(opening, ...ready),
        play(opening, ...ready, TIMEOUT),
        play(opening, TIMEOUT, ready[0]),
        play(opening, TIMEOUT, ...ready),
      ].map(({ phase }) => phase),
    ).toEqual(['opening', 'showing', 'planning', 'showing']);
    expect(play(opening, ready[0], { ...ready[0], type: 'shuffle' }).competitors[first].isReady).toBe(false);
    expect(tournament.play(opening, { type: 'ready', ...by(opening, 3 - first - second) }, '', 0)).toBe('no-match');
  });

  test('the one that was set is the one that fights', () => {
    const state = started(4);
    const fought = play(state, { type: 'place', fighter: 'medusa', ...by(state, 2) }, TIMEOUT);
    const tie = currentRound(fought).ties.find(({ entrants }) => entrants.includes(2));
    expect([fought.competitors[2].lineUp[0], tie.fought.lineUps[tie.entrants.indexOf(2)]]).toEqual([
      'medusa',
      fought.competitors[2].lineUp,
    ]);
  });
});

test('anyone but its players can back the featured match, and change sides; right calls are counted', () => {
  const state = started(4);
  const back = (player, side: number) => ({ type: 'back', by: player, round: 1, side });
  const [eve, max] = [
    { id: 'e', name: 'Eve' },
    { id: 'm', name: 'Max' },
  ];
  expect(tournament.play(state, back(by(state, featuredIn(state).entrants[0]).by, 0), '', 0)).toBe('own-match');
  const shown = play(state, back(eve, 1), back(eve, 0), back(max, 1), TIMEOUT);
  expect(shown.tipsters.map(({ calls }) => calls)).toEqual(featuredIn(shown).winner === 0 ? [1, 0] : [0, 1]);
  expect([tournament.play(shown, back(eve, 1), '', 0), tournament.players(shown).length]).toEqual(['stale', 6]);
  expect(playedOut(shown).tipsters.map(({ calls }) => calls)).toEqual(shown.tipsters.map(({ calls }) => calls));
});

test('people are featured before computers, and someone who leaves the featured match takes the calls on it along', () => {
  const state = startTournament([ann, ...Array(7).fill(COMPUTER)], 'draw');
  expect(featuredIn(state).entrants).toContain(0);
  const four = started(4);
  const leaver = featuredIn(four).entrants[0];
  const left = play(
    four,
    { type: 'back', by: { id: 'e', name: '' }, round: 1, side: 1 },
    { type: 'leave', ...by(four, leaver) },
  );
  expect([
    featuredIn(left).entrants.includes(leaver),
    left.tipsters[0].backs,
    tournament.leaving(left, by(four, leaver).by),
  ]).toEqual([false, null, undefined]);
  expect(play(state, { type: 'leave', by: ann }).phase).toBe('stopped');
});

test('a win is a title only if four people fought, and a final that has been fought stands', () => {
  const titleOf = (state) => tournament.outcome(playedOut(state))?.map(({ score, place }) => [score.kind, place]);
  const four = started(4);
  expect([titleOf(four), titleOf(started(3)), titleOf(play(four, { type: 'leave', ...by(four, 0) }))]).toEqual([
    [['titles', 1]],
    undefined,
    undefined,
  ]);
  const final = play(four, TIMEOUT, TIMEOUT, TIMEOUT, TIMEOUT);
  expect([play(final, { type: 'abandon', isVoid: true }).phase, play(four, { type: 'abandon' }).phase]).toEqual([
    'finished',
    'stopped',
  ]);
  expect(tournament.outcome(play(final, { type: 'leave', ...by(final, championOf(final)) }))).toEqual(
    tournament.outcome(final),
  );
});
