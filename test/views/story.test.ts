import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FIGHTER_IDS } from '../../src/games/combat/roster.js';
import { storyOf, tellEnding, tellStrength, tellStrikes } from '../../src/views/combat/story.js';
import { upTo } from '../support/cast.js';
import { english } from '../support/playing.js';

const total = (dice: string) => dice.split('+').reduce((all, face) => all + Number(face), 0);
const signed = (text: string) => Number(text.replace('−', '-'));

test('a reader can check every attack by hand', () => {
  const id = fc.constantFrom(...FIGHTER_IDS);
  fc.assert(
    fc.property(fc.tuple(id, id), fc.string(), (fighters, seed) => {
      const story = storyOf(english, { fighters, seed });
      const attacks = story.rounds.flatMap((round) =>
        tellStrikes(story, round)
          .replaceAll('**', '')
          .split(/\n(?=🟠|🔷)/),
      );
      for (const told of attacks) {
        const [, attacker, defender, attack, defense, armor, blow, before, after = before] =
          /^\S+ (.+) attacks? (.+)\nattack ([\d+]+)(?: · defense ([\d+]+))? · armor (\d)\n(?:👥.*\n)?(.+?) · strength (\d+)(?: → (\S+))?/.exec(
            told,
          ) ?? [];
        expect(attacker).not.toBe(defender);
        if (defense === undefined) {
          expect(`${blow} ${signed(after)}`).toMatch(new RegExp(`Charm!.* ${before}$|Glare! Turned to stone 0$`));
          continue;
        }
        const margin = total(attack) - total(defense) - Number(armor);
        expect(blow.replace('= −', '= -')).toBe(
          `${total(attack)}−${total(defense)}−${armor} = ${margin}${margin > 0 ? ' damage' : ', no damage'}`,
        );
        expect(signed(after)).toBe(Number(before) - Math.max(0, margin));
      }
    }),
    { numRuns: 300 },
  );
});

test('every ability, and a comeback, is called out by name', () => {
  const stories = upTo(60).flatMap((seed) =>
    [
      ['vampire', 'medusa'],
      ['harry-potter', 'baba-yaga'],
      ['blue-men', 'blue-men'],
    ].map((fighters) => storyOf(english, { fighters, seed: `${seed}` } as never)),
  );
  const told = stories
    .map((story) => story.rounds.map((round) => tellStrikes(story, round)).join() + tellEnding(story))
    .join();
  expect(new Set(told.match(/\w+(?=!\*\*)/g))).toEqual(
    new Set(['Charm', 'Glare', 'Mob', 'Hogwarts', 'Soul', 'Upset', 'Comeback']),
  );
});

test('a strength bar is empty only for the dead', () => {
  for (const seed of upTo(50)) {
    const story = storyOf(english, { fighters: ['harry-potter', 'baba-yaga'], seed: `${seed}` });
    const empty = story.rounds.map((_, index) => tellStrength(story, index).includes('▱'.repeat(10)));
    expect(empty.indexOf(true)).toBe(story.rounds.length - 1);
  }
});
