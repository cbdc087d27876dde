import { expect, test } from 'vitest';
import { rateAgainst } from '../../src/matches/records/rating.js';
import { cy } from '../support/moves.js';
import { ann, ben } from '../support/playing.js';
import { openRecords, withChance } from '../support/records.js';

/*
 * The figures were worked without openskill, from the Plackett-Luce update of Weng and Lin (2011).
 * A newcomer has μ = 25 and σ = 25/3, β is 25/6, and every σ² first grows by τ² = (25/300)².
 *
 *   c² = Σ (σ² + β²) over all players
 *   p  = exp(μ/c) / Σ exp(μ/c) over those who finished no better than q
 *   μ' = μ + σ²/c × Σ ([q is this player] − p) / A
 *   σ' = σ × √(1 − σ³/c³ × Σ p(1 − p) / A)
 *
 * The last two sums are over each q who finished no worse than this player, and A players share q's place.
 * For two newcomers c = 13.1767 and p = 1/2, so μ moves by 2.6354. The score is 1000 + 40 × (μ − 3σ).
 */
const SKILLS = { newcomer: undefined, strong: { mu: 32, sigma: 4 }, weak: { mu: 20, sigma: 6 } };
const near = (figure: number) => expect.closeTo(figure, 3);

type Worked = [who: keyof typeof SKILLS, place: number, mu: number, sigma: number, score: number];

const GAMES: Record<string, Worked[]> = {
  'a win between newcomers': [
    ['newcomer', 1, 27.6354, 8.0659, 1137.5074],
    ['newcomer', 2, 22.3646, 8.0659, 926.6763],
  ],
  'a draw between newcomers': [
    ['newcomer', 1, 25, 8.0659, 1032.0918],
    ['newcomer', 1, 25, 8.0659, 1032.0918],
  ],
  'a favourite’s win': [
    ['strong', 1, 32.3714, 3.9739, 1817.9881],
    ['weak', 2, 19.1645, 5.8631, 1063.0124],
  ],
  'a favourite’s loss': [
    ['strong', 2, 30.6527, 3.9739, 1749.2387],
    ['weak', 1, 23.0307, 5.8631, 1217.6612],
  ],
  'a newcomer’s win over a strong player': [
    ['newcomer', 1, 29.1459, 7.9089, 1216.7644],
    ['strong', 2, 31.0445, 3.9788, 1764.3205],
  ],
  'a game of three unequal players': [
    ['strong', 3, 30.6242, 3.9737, 1748.1221],
    ['weak', 1, 22.1809, 5.9547, 1172.6724],
    ['newcomer', 2, 26.763, 7.8545, 1127.9844],
  ],
  'a game of three with a shared second place': [
    ['newcomer', 1, 27.869, 8.2052, 1130.1327],
    ['newcomer', 2, 23.5655, 8.0582, 975.6321],
    ['newcomer', 2, 23.5655, 8.0582, 975.6321],
  ],
};

test.for(Object.entries(GAMES))('%s is rated as the worked figures say', ([, players]) => {
  const field = players.map(([who, place]) => ({ skill: SKILLS[who], place }));
  expect(field.map((player, index) => rateAgainst(player, field.toSpliced(index, 1)))).toEqual(
    players.map(([, , mu, sigma, score]) => ({ mu: near(mu), sigma: near(sigma), score: near(score) })),
  );
});

test('a result gives each rating before and after, and the place that it leads to, in the order of the outcome', async () => {
  const { record } = await openRecords();
  expect(await record([cy, ann, ben])).toEqual([
    { before: 1000, after: near(1130.1327), place: 1, isProvisional: true },
    { before: 1000, after: near(1061.7036), place: 2, isProvisional: true },
    { before: 1000, after: near(889.5607), place: 3, isProvisional: true },
  ]);
});

test('a rematch starts from the skills that both had before it', async () => {
  const { record, standingOf } = await openRecords();
  await record([ann, ben]);
  expect(await record([ben, ann])).toMatchObject([
    { before: near(926.6763), after: near(1077.7059) },
    { before: near(1137.5074), after: near(1044.8012) },
  ]);
  expect(await standingOf(ann)).toMatchObject({ mu: near(24.5887), sigma: near(7.8229), rated_games: 2 });
});

test('beating a proven player is worth more than beating a newcomer', async () => {
  const { record } = await openRecords();
  await record([ann, ben]);
  expect(await record([cy, ann])).toMatchObject([{ after: near(1150.5755) }, { after: near(1056.3112) }]);
});

test('each game and each server has its own ratings', async () => {
  const { record } = await openRecords();
  for (const where of [{}, { game: 'smash' }, { scope: 'elsewhere' }])
    expect(await record([ann, ben], where)).toMatchObject([{ before: 1000 }, { before: 1000 }]);
});

test('luck is wins less the wins that the odds expect, and is never provisional', async () => {
  const { record } = await openRecords();
  await record([withChance(ann, 0.25), withChance(ben, 0.75)], { game: 'duel' });
  expect(await record([withChance(ben, 0.9), withChance(ann, 0.1)], { game: 'duel' })).toEqual([
    { before: -0.75, after: near(-0.65), place: null, isProvisional: false },
    { before: 0.75, after: near(0.65), place: null, isProvisional: false },
  ]);
});
