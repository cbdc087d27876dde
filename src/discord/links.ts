import { channelLink, messageLink } from 'discord.js';
import type { Channel, Match } from '../matches/match.js';
import { lastMessageId } from './stored-messages.js';

export function linkTo({ id, guildId }: Channel, messageId: string | undefined): string {
  return messageId ? messageLink(id, messageId, guildId ?? '@me') : channelLink(id, guildId ?? '@me');
}

/** To its channel, while its message is still on the way. */
export function linkToMatch({ channel, messages }: Match): string {
  return linkTo(channel, lastMessageId(messages));
}

/** To add the app to a server, and to a person's own account. */
export function installLinks(applicationId: string): { server: string; user: string } {
  const base = `https://discord.com/oauth2/authorize?client_id=${applicationId}`;
  return {
    server: `${base}&scope=bot+applications.commands&permissions=0`,
    user: `${base}&scope=applications.commands&integration_type=1`,
  };
}
