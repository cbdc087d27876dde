import { channelLink, messageLink } from 'discord.js';
import type { Channel, Match } from '../matches/match.js';
import { lastMessageId } from './message-list.js';

export function linkTo({ id, guildId }: Channel, messageId: string | undefined): string {
  return messageId ? messageLink(id, messageId, guildId ?? '@me') : channelLink(id, guildId ?? '@me');
}

/** To its channel, while its message is still on the way. */
export function linkToMatch({ channel, messages }: Match): string {
  return linkTo(channel, lastMessageId(messages));
}
