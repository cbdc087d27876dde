import type { APIEmbed } from 'discord.js';
import type { Bout, Round } from '../../games/combat/fight.js';
import type { Pace } from '../../games/combat/style.js';
import { itemAt } from '../../games/lists.js';
import { remembered } from '../../games/remembered.js';
import type { Translator } from '../../text/translator.js';
import { COLOURS } from '../page.js';
import { type Story, storyOf, tellChances, tellStrength, tellStrikes } from './story.js';

export const ROUND_MS: Record<Pace, number> = { slow: 4000, normal: 2000, instant: 0 };

/** Every frame of a fight shows its earlier rounds again, so each is worked out once. */
const stories = new WeakMap<Bout, Story>();
const embeds = new WeakMap<Round, APIEmbed>();

export function cachedStory(t: Translator, bout: Bout): Story {
  return remembered(stories, bout, () => storyOf(t, bout));
}

export function roundEmbed(story: Story, index: number): APIEmbed {
  const round = itemAt(story.rounds, index);
  return remembered(embeds, round, () => ({
    title: story.t('fight.round', { round: index + 1 }),
    description: `${tellStrikes(story, round)}\n\n${tellStrength(story, index)}`,
    footer: { text: tellChances(story, round) },
    color: round.strikes.some(({ defense }) => defense.strengthLeft <= 0) ? COLOURS.action : COLOURS.calm,
  }));
}
