import { seededDice } from '../../src/games/dice.js';
import { MAX_ANGLE } from '../../src/games/smash/ballistics.js';
import { computerAngle } from '../../src/games/smash/computer.js';
import type { Options } from '../../src/games/smash/options.js';
import { onlyOneIn } from '../../src/games/smash/places.js';
import { DIRECT_DAMAGE, traceShot } from '../../src/games/smash/shots.js';
import { smash } from '../../src/games/smash/smash.js';
import type { StartedSmash } from '../../src/games/smash/turns.js';
import { battleOf, modelledGame } from './battles.js';
import { upTo } from './cast.js';
import { SKILLS } from './modelled-player.js';

const AIMING_MS = 8000;
/** Every angle is tried on a few fields, and the best of them on all. */
const SCREENING = { fields: 300, kept: 60 };

export const share = (results: boolean[]) => results.filter(Boolean).length / results.length;

const winningSeat = (states: StartedSmash[]) => {
  const { pumpkins } = states[states.length - 1];
  const winner = onlyOneIn(1, pumpkins);
  return winner ? pumpkins.indexOf(winner) : -1;
};
const winnerOf = (states: StartedSmash[]) => states[0].pumpkins[winningSeat(states)]?.player;

/** Measures of Pumpkin Smash with these options, each over so many seeded games. */
export function measures(games: number, options: Partial<Options>) {
  const fields = (people: number, computers = 0) =>
    upTo(games).map((game) => battleOf(`${people} ${computers} ${game}`, people, computers, options));
  const play = <Figure>(
    starts: StartedSmash[],
    figureOf: (states: StartedSmash[]) => Figure,
    skillOf = (_playerId: string) => SKILLS.usual,
  ) => starts.map((start) => figureOf(modelledGame(start, skillOf)));

  return {
    /** By seat, its wins as a multiple of an even share. */
    seatShares(people: number, computers: number) {
      const winners = play(fields(people, computers), winningSeat).filter((seat) => seat >= 0);
      return upTo(people + computers).map(
        (seat) => (people + computers) * share(winners.map((one) => one === seat - 1)),
      );
    },

    /** For the best seat and angle, the share of fields on which it hits either neighbour directly. */
    bestFixedAngle(people: number) {
      const all = fields(people);
      const hitsNeighbour = (field: StartedSmash, seat: number, angle: number) => {
        const { damage } = traceShot(field, seat, angle);
        return [damage[seat - 1], damage[seat + 1]].includes(DIRECT_DAMAGE);
      };
      const shots = upTo(people).flatMap((seat) => [0, ...upTo(MAX_ANGLE)].map((angle) => ({ seat: seat - 1, angle })));
      const bestOf = (some: typeof shots, tried: StartedSmash[]) =>
        some
          .map((shot) => ({ ...shot, rate: share(tried.map((field) => hitsNeighbour(field, shot.seat, shot.angle))) }))
          .sort((a, b) => b.rate - a.rate);
      return bestOf(bestOf(shots, all.slice(0, SCREENING.fields)).slice(0, SCREENING.kept), all)[0].rate;
    },

    /** Of the games between two in which one lands a direct hit before the other does. */
    firstHitWins() {
      const results = play(fields(2), (states) => {
        const hitters = states.map(({ volley }) =>
          volley.filter(({ seat, damage }) => damage[1 - seat] === DIRECT_DAMAGE),
        );
        const first = hitters.find((shots) => shots.length > 0);
        return first?.length === 1 ? [first[0].seat === winningSeat(states)] : [];
      });
      return share(results.flat());
    },

    firstToFireWins: () => share(play(fields(2), (states) => winningSeat(states) === states[0].firstSeat)),

    goodBeatsPoor: () =>
      share(
        play(
          fields(2),
          (states) => winnerOf(states)?.id === '1',
          (id) => (id === '1' ? SKILLS.good : SKILLS.poor),
        ),
      ),

    draws: () => share(play(fields(2), (states) => winningSeat(states) < 0)),

    personBeatsComputer: () => share(play(fields(1, 1), (states) => winnerOf(states)?.id === '1')),

    computerHurtsItself: (computers: number) =>
      share(
        fields(0, computers).flatMap((field) => {
          const dice = seededDice(field.seed, 'aim');
          return field.pumpkins.map(
            (_, seat) => traceShot(field, seat, computerAngle(field, seat, dice)).damage[seat] > 0,
          );
        }),
      ),

    /** The length of each game of six, who take 8 s to aim. */
    minutesForSix: () =>
      play(fields(6), (states) =>
        states
          .filter(({ phase }) => phase === 'flying')
          .reduce((minutes, state) => minutes + (AIMING_MS + (smash.clock(state)?.ms ?? 0)) / 60_000, 0),
      ),
  };
}
