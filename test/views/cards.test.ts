import { expect, test } from 'vitest';
import { startTournament } from '../../src/games/tournament/rounds.js';
import { duelCard } from '../../src/views/combat/card.js';
import { storyOf } from '../../src/views/combat/story.js';
import type { Picture } from '../../src/views/page.js';
import { draw } from '../../src/views/pictures/draw.js';
import { seriesCard } from '../../src/views/series/result.js';
import { bracketPicture } from '../../src/views/tournament/bracket.js';
import { upTo } from '../support/cast.js';
import { decoded, difference } from '../support/pixels.js';
import { ann, ben, english } from '../support/playing.js';
import { seedWhere } from '../support/seeds.js';

const [LEFT, RIGHT, PLOT] = [
  [26, 44, 176, 180],
  [464, 44, 614, 180],
  [30, 240, 610, 372],
];

async function cardOf(picture: Picture | undefined) {
  const { bytes } = await draw(picture?.subject);
  expect(bytes.length).toBeLessThan(60_000);
  return decoded(bytes);
}

const duelWhere = (fighters, isWanted) =>
  duelCard(storyOf(english, { fighters, seed: seedWhere(fighters, isWanted) }), undefined);
const endsInGlare = ({ rounds }) => rounds.at(-1).strikes.at(-1).attack.isGlare;

test('a duel’s card crowns the winner, and greys the loser: crossed out, or stone', async () => {
  const won = await cardOf(duelWhere(['vampire', 'medusa'], ({ winner }) => winner === 0));
  const beaten = await cardOf(duelWhere(['vampire', 'medusa'], (fight) => fight.winner === 1 && !endsInGlare(fight)));
  const stone = await cardOf(duelWhere(['vampire', 'medusa'], (fight) => fight.winner === 1 && endsInGlare(fight)));
  const crowns = (card) =>
    [
      [80, 14, 122, 36],
      [518, 14, 560, 36],
    ].map((box) => card.shareOf('#ffd23f', box) > 0.4);
  expect([crowns(won), crowns(beaten)]).toEqual([
    [true, false],
    [false, true],
  ]);
  expect([won, beaten, stone].map((card) => card.shareOf('#7c1d3f', LEFT) > 0.1)).toEqual([true, false, false]);
  expect([beaten, stone].map((card) => card.shareOf('#ee3b33', LEFT) > 0.01)).toEqual([true, false]);
  expect(difference(won, beaten, RIGHT)).toBeGreaterThan(0.2);
});

test('the curve gives each side its share of the plot, and the alt text tells its turns', async () => {
  const foregone = duelWhere(['blue-men', 'barbarian'], () => true);
  const upset = duelWhere(['medusa', 'harry-potter'], ({ winner, rounds }) => winner === 0 && rounds.length > 8);
  expect([
    (await cardOf(foregone)).shareOf('#9c5a17', PLOT) > 0.9,
    (await cardOf(upset)).shareOf('#24548f', PLOT) > 0.5,
  ]).toEqual([true, true]);
  expect(upset.alt).toMatch(/^Medusa, crowned, and Harry Potter.*began at 4%\. Round \d+ took it to/);
  expect([foregone.subject.marks.length, upset.subject.marks.length > 1]).toEqual([1, true]);
});

test('a series’ card colours each bout for its winner', async () => {
  const bouts = [
    ['blue-men', 'barbarian'],
    ['barbarian', 'blue-men'],
  ].map((fighters) => ({ fighters, seed: 's', random: [] }));
  const card = await cardOf(
    seriesCard(english, { players: [ann, ben], stakes: [1, 2, 3, 4, 5], bouts }, { why: 'left', winner: 1 }),
  );
  const tile = (index: number) => [24 + index * 122, 290, 44 + index * 122, 390];
  expect(['#f7931e', '#4aa3ff', '#2e2452'].map((colour, index) => card.shareOf(colour, tile(index)) > 0.9)).toEqual([
    true,
    true,
    true,
  ]);
});

test('a bracket frames its featured match, with each side in its own colour', async () => {
  for (const count of [3, 12, 64]) {
    const entrants = upTo(count).map((index) => ({ id: `${index}`, name: `Entrant ${index}` }));
    const picture = bracketPicture(english, startTournament(entrants, 'seed'));
    const bracket = await decoded((await draw(picture.subject)).bytes);
    for (const colour of ['#f7931e', '#4aa3ff', '#ffd23f']) expect(bracket.shareOf(colour)).toBeGreaterThan(0.0005);
    expect(picture.alt).toMatch(/Entrant \d+ vs Entrant \d+/);
  }
});
