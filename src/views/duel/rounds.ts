import type { APIEmbed } from 'discord.js';
import type { Pace } from '../../games/duel/pace.js';
import { itemAt } from '../../games/lists.js';
import { COLOURS } from '../page.js';
import { type Story, tellChances, tellStrength, tellStrikes } from './story.js';

export const ROUND_MS: Record<Pace, number> = { slow: 4000, normal: 2000, instant: 0 };

export function roundEmbed(story: Story, index: number): APIEmbed {
  const round = itemAt(story.rounds, index);
  const isDramatic = round.strikes.some(({ defense }) => defense.strengthLeft <= 0);
  return {
    title: `Round ${index + 1}`,
    description: `${tellStrikes(story, round)}\n\n${tellStrength(story, index)}`,
    footer: { text: tellChances(story, round) },
    color: isDramatic ? COLOURS.action : COLOURS.calm,
  };
}
