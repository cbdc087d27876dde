import {
  type APIInteraction,
  ApplicationIntegrationType,
  type BaseInteraction,
  ChannelType,
  type Client,
  GatewayDispatchEvents,
  GuildFeature,
  InteractionContextType,
  PermissionFlagsBits,
} from 'discord.js';
import type { Channel } from '../matches/match.js';

const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

/** Where an interaction came from, and what the bot may do there. */
export interface Place {
  readonly channel: Channel;
  /** The newest message in the channel, if Discord said. */
  readonly lastMessageId: string | null;
  /** Only a community server has chosen one. */
  readonly language: string | undefined;
  /** Whether the user has nobody to play but the bot. */
  readonly isBotsChat: boolean;
  /** Who else is in a chat between people, if Discord said. */
  readonly recipientIds: readonly string[] | undefined;
}

/** Discord describes the place in each interaction, and discord.js drops most of that unless it caches every server. */
export function collectPlaces(client: Client): (interactionId: string) => Place | undefined {
  const waiting = new Map<string, Place | undefined>();
  client.ws.on(GatewayDispatchEvents.InteractionCreate, (interaction: APIInteraction, shardId: number) =>
    waiting.set(interaction.id, placeOf(interaction, shardId)),
  );
  return (interactionId) => {
    const place = waiting.get(interactionId);
    waiting.delete(interactionId);
    return place;
  };
}

/** The app is there only because someone has added it to their own account. */
export function isUserInstall(owners: { readonly [ApplicationIntegrationType.GuildInstall]?: string }): boolean {
  return owners[ApplicationIntegrationType.GuildInstall] === undefined;
}

/** A server shows an app that is not its own only to whoever used it, unless they may Use External Apps. */
export function isForcedPrivate({
  guildId,
  authorizingIntegrationOwners,
  memberPermissions,
}: BaseInteraction): boolean {
  const isAllowed = memberPermissions?.has(PermissionFlagsBits.UseExternalApps);
  return guildId !== null && isUserInstall(authorizingIntegrationOwners) && !isAllowed;
}

function placeOf(interaction: APIInteraction, shardId: number): Place | undefined {
  const { channel, guild, guild_id: guildId = null, context } = interaction;
  if (!channel) return undefined;
  const isForeignServer = guildId !== null && isUserInstall(interaction.authorizing_integration_owners);
  // Outside a thread, `parent_id` names a category.
  const parentId = (THREADS.includes(channel.type) && 'parent_id' in channel && channel.parent_id) || null;
  return {
    channel: { id: channel.id, guildId, parentId, shardId: isForeignServer ? shardId : null },
    lastMessageId: ('last_message_id' in channel && channel.last_message_id) || null,
    language: guild?.features.includes(GuildFeature.Community) ? interaction.guild_locale : undefined,
    isBotsChat: guildId === null && context !== InteractionContextType.PrivateChannel,
    recipientIds: 'recipients' in channel ? channel.recipients?.map(({ id }) => id) : undefined,
  };
}
