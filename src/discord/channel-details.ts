import { type APIInteraction, ChannelType, type Client, GatewayDispatchEvents } from 'discord.js';

const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

export interface ChannelDetails {
  /** The channel that holds this thread. Null outside threads. */
  readonly parentId: string | null;
  readonly lastMessageId: string | null;
}

/** Discord describes the channel in each interaction, and discord.js drops that unless it caches every server. */
export function collectChannelDetails(client: Client): (interactionId: string) => ChannelDetails {
  const waiting = new Map<string, ChannelDetails>();
  client.ws.on(GatewayDispatchEvents.InteractionCreate, ({ id, channel }: APIInteraction) => {
    // Outside a thread, `parent_id` names a category.
    const isThread = channel !== undefined && THREADS.includes(channel.type);
    waiting.set(id, {
      parentId: (isThread && 'parent_id' in channel && channel.parent_id) || null,
      lastMessageId: (channel && 'last_message_id' in channel && channel.last_message_id) || null,
    });
  });
  return (interactionId) => {
    const details = waiting.get(interactionId) ?? { parentId: null, lastMessageId: null };
    waiting.delete(interactionId);
    return details;
  };
}
