import { channelLink, messageLink } from 'discord.js';
import type { Use } from '../../src/discord/command.js';
import { lastMessageId } from '../../src/discord/screen.js';
import type { Denial, Match } from '../../src/matches/match.js';
import { channelHeld, notice } from '../../src/views/notices.js';
import type { Services } from '../command.js';

/** Tells the user why nothing changed, and mends the message that they clicked if it may be what misled them. */
export async function deny({ reply }: Use, { matches, games }: Services, denial: Denial): Promise<void> {
  if (denial.reason === 'duplicate') return reply.drop();
  const match = 'match' in denial ? denial.match : undefined;
  if (match && reply.clickedMessage) {
    const isOver = games[match.kind].stage(match.state) === 'over';
    const mayBeOutdated = isOver ? denial.reason === 'over' || denial.reason === 'stale' : !matches.isLive(match.id);
    if (mayBeOutdated || reply.interaction.isStringSelectMenu()) {
      await matches.refresh(match.id, { click: reply });
    }
  }
  await reply.privately(
    denial.reason === 'channel-held' ? channelHeld(denial.holder.kind, linkTo(denial.holder)) : notice(denial.reason),
  );
}

function linkTo({ place, screen }: Match): string {
  const messageId = lastMessageId(screen);
  const guildId = place.guildId ?? '@me';
  return messageId ? messageLink(place.channelId, messageId, guildId) : channelLink(place.channelId, guildId);
}
