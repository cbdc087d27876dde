import type { APIEmbed } from 'discord.js';
import type { Bout, Round } from '../../games/combat/fight.js';
import type { Pace } from '../../games/combat/style.js';
import { itemAt } from '../../games/lists.js';
import { remembered } from '../../games/remembered.js';
import type { Translator } from '../../text/translator.js';
import { type Story, storyOf, tellChances, tellStrength } from './story.js';
import { tellStrikes } from './strikes.js';

export const ROUND_MS: Record<Pace, number> = { slow: 4000, normal: 2000, instant: 0 };

/** The rarest thing that happens in a round gives it its colour. */
const EVENT_COLOURS = { glare: 0x58c04a, hogwarts: 0xffd23f, knockout: 0xee3b33, soul: 0xb678f0, charm: 0xff5d8f };
const PLAIN_COLOUR = 0x55506e;

/** Every frame of a series shows its bouts again, so each is worked out once. */
const stories = new WeakMap<Bout, Story>();

export function cachedStory(t: Translator, bout: Bout): Story {
  return remembered(stories, bout, () => storyOf(t, bout));
}

export function roundEmbed(story: Story, index: number): APIEmbed {
  const round = itemAt(story.rounds, index);
  return {
    title: story.t('fight.round', { round: index + 1 }),
    description: `${tellStrikes(story, round)}\n\n${tellStrength(story, index)}`,
    footer: { text: tellChances(story, index) },
    color: colourOf(round),
  };
}

function colourOf({ strikes }: Round): number {
  const events: (string | false | undefined)[] = strikes.flatMap(({ defense, reward }) => [
    ...defense.abilities,
    reward?.ability,
    defense.strengthAfter <= 0 && 'knockout',
  ]);
  return Object.entries(EVENT_COLOURS).find(([event]) => events.includes(event))?.[1] ?? PLAIN_COLOUR;
}

/** Leads the line of a bout. */
export function stakeTag(t: Translator, stake: number): string {
  return `\`${t('series.stake', { stake })}\``;
}
