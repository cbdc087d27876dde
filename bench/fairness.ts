import { sum } from '../src/games/numbers.js';
import { LEVELS, type Level, MODES, type Mode } from '../src/games/smash/options.js';
import { measures } from '../test/support/fairness.js';
import { percentile, printTable } from './figures.js';

const GAMES = 2000;
const CROWDS = [3, 4, 5, 6];

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const spread = (shares: number[]) => `${Math.min(...shares).toFixed(2)} to ${Math.max(...shares).toFixed(2)}`;

export async function fairness() {
  const of = (mode: Mode, level: Level = 'easy') => measures(GAMES, { mode, level });
  const row = (name: string, target: string, figure: (mode: Mode) => string) => [name, ...MODES.map(figure), target];
  printTable(
    [`Pumpkin Smash, ${GAMES} games a figure`, 'Classic', 'Storm', 'Target'],
    [
      ...CROWDS.map((size) =>
        row(`A seat’s wins over an even share, ${size} players`, '0.75 to 1.25', (mode) =>
          spread(of(mode).seatShares(size, 0)),
        ),
      ),
      ...LEVELS.map((level) =>
        row(`The same, 3 to 6 ${level} computers`, '0.75 to 1.25', (mode) =>
          spread(CROWDS.flatMap((size) => of(mode, level).seatShares(0, size))),
        ),
      ),
      row('The most that one angle hits a neighbour directly, 2 to 6 players', '60% at most', (mode) =>
        percent(Math.max(...[2, ...CROWDS].map(of(mode).bestFixedAngle))),
      ),
      row('The first direct hit wins, two players', 'Storm under 80%', (mode) => percent(of(mode).firstHitWins())),
      row('The first to fire wins, two players', '', (mode) =>
        mode === 'classic' ? percent(of(mode).firstToFireWins()) : '',
      ),
      row('A good player beats a poor one', '65% and 80% at least', (mode) => percent(of(mode).goodBeatsPoor())),
      row('Draws, two players', 'Storm under 7%', (mode) => percent(of(mode).draws())),
      row('Minutes for six who take 8 s to aim: mean, p95', 'Storm under 4', (mode) => {
        const minutes = of(mode).minutesForSix();
        return [sum(minutes) / GAMES, percentile(minutes, 0.95)].map((figure) => figure.toFixed(1)).join(', ');
      }),
      ...LEVELS.map((level) =>
        row(`The usual player beats the ${level} computer`, level === 'easy' ? 'About 75%' : 'About 25%', (mode) =>
          percent(of(mode, level).personBeatsComputer()),
        ),
      ),
      row('A computer’s first shot hurts it, at worst', 'Under 2%', (mode) =>
        percent(Math.max(...LEVELS.flatMap((level) => CROWDS.map(of(mode, level).computerHurtsItself)))),
      ),
    ],
  );
}
