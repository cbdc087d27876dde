import { embedLength } from 'discord.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PAIRINGS } from '../../src/games/combat/odds.js';
import { FIGHTER_IDS, makeFighter } from '../../src/games/combat/roster.js';
import { DEFAULT_STYLE } from '../../src/games/combat/style.js';
import { startExhibition } from '../../src/games/duel/duel.js';
import { roundEmbed } from '../../src/views/combat/rounds.js';
import { type Story, storyOf, tellEnding, tellStrength } from '../../src/views/combat/story.js';
import { tellStrikes } from '../../src/views/combat/strikes.js';
import { duelFrame } from '../../src/views/duel.js';
import { BAR_CELLS, iconWriter, lengthWithEmoji, withUnicode } from '../../src/views/icons.js';
import { upTo } from '../support/cast.js';
import { ann, ben, english } from '../support/playing.js';

const total = (dice: string) => dice.split('+').reduce((all, face) => all + Number(face), 0);
const numberIn = (text: string) => Number(text.replace('−', '-'));
const anyBout = fc.record({
  fighters: fc.tuple(fc.constantFrom(...FIGHTER_IDS), fc.constantFrom(...FIGHTER_IDS)),
  seed: fc.string(),
});
const attacksIn = (story: Story) =>
  story.rounds.flatMap((round) => withUnicode(tellStrikes(story, round)).replaceAll('**', '').split('\n\n'));

test('a reader can check all six facts of every attack by hand, from the text alone', () => {
  fc.assert(
    fc.property(anyBout, (bout) => {
      const story = storyOf(english, bout);
      const strength = new Map(
        story.corners.map(({ name }, side) => [name, makeFighter(bout.fighters[side]).strength]),
      );
      for (const told of attacksIn(story)) {
        const [, sum, defender, before, after = before] =
          /^-# (.+) · (.+?) (?:still )?(\d+)(?: → (\S+))?$/m.exec(told) ?? [];
        const attacker = story.corners.find(({ name }) => name !== defender)?.name as string;
        const { armor } = makeFighter(bout.fighters[story.corners.findIndex(({ name }) => name === defender)]).stats;
        expect([told.includes(attacker), Number(before), sum.includes(`armor ${armor}`)]).toEqual([
          true,
          strength.get(defender),
          true,
        ]);
        const [, attack, defense, margin] =
          /^attack ([\d+]+) − defense \(?([\d+]+)\)? − armor \d = (\S+)$/.exec(sum) ?? [];
        if (defense === undefined) {
          expect(`${told} ${after}`).toMatch(
            new RegExp(`Charm!.*attack [\\d+]+ called off.* ${before}$|Glare!.*attack 6\\+6 = 12.* 0$`, 's'),
          );
        } else {
          const damage = Math.max(0, total(attack) - total(defense) - armor);
          expect([numberIn(margin), numberIn(after)]).toEqual([
            total(attack) - total(defense) - armor,
            Number(before) - damage,
          ]);
          expect(Number(/: (\d+) damage/.exec(told)?.[1] ?? 0)).toBe(damage);
        }
        strength.set(defender, numberIn(/is back, with strength (\d+)/.exec(told)?.[1] ?? after));
        const soul = /a third of (\d+) · .* (\d+) → (\d+)/.exec(told)?.slice(1).map(Number);
        if (!soul) continue;
        expect([soul[1], soul[2]]).toEqual([strength.get(attacker), soul[1] + Math.floor(soul[0] / 3)]);
        strength.set(attacker, soul[2]);
      }
    }),
    { numRuns: 300 },
  );
});

test('each ability but Mob, and the last blow, has a heading and a colour of its own; surprises are named', () => {
  const pairings = [
    ['vampire', 'medusa'],
    ['harry-potter', 'baba-yaga'],
    ['blue-men', 'blue-men'],
  ];
  const stories = upTo(60).flatMap((seed) =>
    pairings.map((fighters) => storyOf(english, { fighters, seed: `${seed}` } as never)),
  );
  const looks = new Map<string, Set<number>>();
  for (const { description, color } of stories.flatMap((story) =>
    story.rounds.map((_, index) => roundEmbed(story, index)),
  )) {
    const headings = [...new Set(withUnicode(description).match(/(?<=^#+ )\S+/gm))].join('');
    looks.set(headings, (looks.get(headings) ?? new Set()).add(color));
  }
  const colours = ['', '🦇', '🐍💀', '⚡', '🔮', '💀'].flatMap((headings) => [...(looks.get(headings) ?? [])]);
  expect([colours.length, new Set(colours).size]).toEqual([6, 6]);
  expect(
    new Set(
      stories
        .map((story) => attacksIn(story) + tellEnding(story))
        .join()
        .match(/Mob|Upset|Comeback/g),
    ).size,
  ).toBe(3);
});

test('ten rounds of a mirror have at least sixteen different lines, and a seed tells its fight the same way', () => {
  for (const seed of upTo(40)) {
    const bout = { fighters: ['harry-potter', 'harry-potter'], seed: `${seed}` } as const;
    const story = storyOf(english, bout);
    const told = [...story.voices.values()].slice(0, 20);
    expect(new Set(told.map((line) => line.replace(/ [AB]\b/g, ''))).size).toBeGreaterThanOrEqual(
      Math.min(told.length, 16),
    );
    expect(attacksIn(storyOf(english, bout))).toEqual(attacksIn(story));
  }
});

test('fifteen rounds and their result fit in two messages, with emoji', () => {
  for (const fighters of PAIRINGS) {
    for (const seed of upTo(60)) {
      const state = {
        ...startExhibition(ann, { fighters, seed: `${seed}` }, DEFAULT_STYLE),
        phase: 'finished',
        players: [ann, ben],
      };
      const { pages } = duelFrame(english, {
        id: '1',
        state,
        sequelId: null,
        isExited: false,
        scoring: null,
        deadline: 0,
        elapsedMs: 0,
      });
      const sizes = pages.map(({ embeds }) =>
        embeds.reduce(
          (size, embed) => size + embedLength(embed) - embed.description.length + lengthWithEmoji(embed.description),
          0,
        ),
      );
      expect(Math.max(...sizes)).toBeLessThanOrEqual(6000);
      if (pages.flatMap(({ embeds }) => embeds).length <= 16)
        expect(pages.length, `${fighters} ${seed}`).toBeLessThanOrEqual(2);
    }
  }
});

test('a strength bar is empty only for the dead', () => {
  for (const seed of upTo(50)) {
    const story = storyOf(english, { fighters: ['harry-potter', 'baba-yaga'], seed: `${seed}` });
    const empty = story.rounds.map((_, index) =>
      iconWriter(String)(tellStrength(story, index)).includes('a0'.repeat(BAR_CELLS)),
    );
    expect(empty.indexOf(true)).toBe(story.rounds.length - 1);
  }
});
