import { channelLink, messageLink } from 'discord.js';
import { lastMessageId } from '../../src/discord/screen.js';
import type { Match } from '../../src/matches/match.js';

/** To its channel, while its message is still on the way. */
export function linkTo({ place, screen }: Match): string {
  const messageId = lastMessageId(screen);
  const guildId = place.guildId ?? '@me';
  return messageId ? messageLink(place.channelId, messageId, guildId) : channelLink(place.channelId, guildId);
}
