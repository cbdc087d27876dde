import { PermissionFlagsBits } from 'discord.js';
import { isUserInstall } from './place.js';
import type { Answerable } from './reply.js';

/** Discord's 15 minutes, less a margin. */
const TOKEN_LIFE_MS = 14.75 * 60_000;

interface Token {
  readonly value: string;
  readonly issuedAt: number;
}

export interface StoredMessage {
  /** Unknown until Discord has said. */
  id: string | undefined;
  token: Token | undefined;
  /** Whether the token knows this message as `@original`, rather than by id. */
  isOriginal: boolean;
  /** Full, with a later message after it, so it never changes again. */
  isSealed: boolean;
}

/** What an edit may carry when it goes through the channel, for want of a token. */
type ChannelAccess = 'none' | 'text' | 'pictures';

export interface StoredMessages {
  messages: StoredMessage[];
  /** The newest token, for posting another message. */
  token: Token;
  channelAccess: ChannelAccess;
  /** The ids of the announcements and reposts that have been made. */
  posted: string[];
  /** Discord has refused another message, so the last one shows the latest page from now on. */
  isFull?: true;
}

/** `willAnswer` if the match's first message is to be the answer to this interaction. */
export function firstMessages(interaction: Answerable, willAnswer: boolean): string {
  const token = tokenOf(interaction);
  const messages = willAnswer ? [{ id: undefined, token, isOriginal: true, isSealed: false }] : [];
  return JSON.stringify({
    messages,
    token,
    channelAccess: channelAccessOf(interaction),
    posted: [],
  } satisfies StoredMessages);
}

export function lastMessageId(stored: string): string | undefined {
  return (JSON.parse(stored) as StoredMessages).messages.at(-1)?.id;
}

/** Whether its last message can be edited without a new click. */
export function hasLiveToken(stored: string, now: number): boolean {
  return isLive((JSON.parse(stored) as StoredMessages).messages.at(-1)?.token, now);
}

export function tokenOf({ token, createdTimestamp }: Answerable): Token {
  return { value: token, issuedAt: createdTimestamp };
}

export function isLive(token: Token | undefined, now: number): token is Token {
  return token !== undefined && now - token.issuedAt < TOKEN_LIFE_MS;
}

/** Without Embed Links, Discord takes an edit through the channel and drops its embeds. */
export function channelAccessOf({ guildId, appPermissions, authorizingIntegrationOwners }: Answerable): ChannelAccess {
  if (isUserInstall(authorizingIntegrationOwners)) return 'none';
  const { ViewChannel, EmbedLinks, AttachFiles } = PermissionFlagsBits;
  if (guildId !== null && !appPermissions.has(ViewChannel | EmbedLinks)) return 'none';
  return guildId === null || appPermissions.has(AttachFiles) ? 'pictures' : 'text';
}
