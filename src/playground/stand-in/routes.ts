import { COMMAND_TYPES, type Command, commandsBody, withoutLocalizations } from './command-list.js';
import type { Emoji, Emojis } from './emojis.js';
import { ApiError } from './errors.js';
import type { Interactions } from './interactions.js';
import { checked } from './limits.js';
import type { Messages, Sent } from './messages.js';
import { LIMITS, type Limit } from './rate-limits.js';
import { apiMessage, BOT } from './wire.js';
import { PERMISSIONS, snowflake } from './world.js';

export type RouteName =
  | 'gateway'
  | 'application'
  | 'commands'
  | 'register'
  | 'answer'
  | 'follow-up'
  | 'edit'
  | 'delete'
  | 'channel-edit'
  | 'emojis'
  | 'add-emoji'
  | 'delete-emoji';

export interface Route {
  readonly name: RouteName;
  /** Matched against `METHOD /path`. Its groups are the route's parameters. */
  readonly pattern: RegExp;
  readonly needsBotToken?: true;
  readonly buckets?: (parameters: string[]) => (readonly [Limit, string])[];
  readonly handle: (parameters: string[], sent: Sent, query: URLSearchParams) => object | undefined;
}

export interface Backend {
  readonly messages: Messages;
  readonly interactions: Interactions;
  readonly emojis: Emojis;
  readonly gatewayUrl: string;
  readonly shards: number;
  /** What its owner has set in the Developer Portal. */
  readonly application: {
    interactions_endpoint_url: string | null;
    /** Has a key for each kind of install that is enabled. */
    integration_types_config: { 0?: object; 1?: object };
  };
  commands: (Command & { readonly id: string })[];
}

export function routesOf(backend: Backend): Route[] {
  return [...interactionRoutes(backend), ...botRoutes(backend), ...emojiRoutes(backend)];
}

function interactionRoutes({ messages, interactions }: Backend): Route[] {
  const perToken = ([token = '']: string[]): (readonly [Limit, string])[] => [[LIMITS.token, token]];
  return [
    {
      name: 'answer',
      pattern: /^POST \/interactions\/(\d+)\/([^/]+)\/callback$/,
      handle([id, token = ''], sent, query) {
        const { type, message } = interactions.answer(token, sent);
        if (query.get('with_response') !== 'true') return undefined;
        const interaction = {
          id,
          response_message_id: message?.id,
          response_message_loading: message?.isLoading,
          response_message_ephemeral: message?.isPrivate,
        };
        return {
          interaction,
          resource: { type, message: message && (type === 4 || type === 7) ? apiMessage(message) : undefined },
        };
      },
    },
    {
      name: 'follow-up',
      pattern: /^POST \/webhooks\/\d+\/([^/]+)$/,
      buckets: ([token = '']) => [...perToken([token]), [LIMITS.followUps, interactions.channelOf(token) ?? '']],
      handle: ([token = ''], sent) => apiMessage(interactions.followUp(token, sent)),
    },
    {
      name: 'edit',
      pattern: /^PATCH \/webhooks\/\d+\/([^/]+)\/messages\/(@original|\d+)$/,
      buckets: perToken,
      handle: ([token = '', named = ''], sent) =>
        apiMessage(messages.edit(interactions.messageIdFor(token, named), sent)),
    },
    {
      name: 'delete',
      pattern: /^DELETE \/webhooks\/\d+\/([^/]+)\/messages\/(@original|\d+)$/,
      buckets: perToken,
      handle: ([token = '', named = '']) => void messages.delete(interactions.messageIdFor(token, named)),
    },
  ];
}

function botRoutes(backend: Backend): Route[] {
  const { messages, gatewayUrl: url, shards } = backend;
  const listed = (): object =>
    backend.commands.map((command) => ({ ...command, application_id: BOT.id, version: command.id }));
  const logins = { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 16 };
  return [
    {
      name: 'gateway',
      pattern: /^GET \/gateway\/bot$/,
      needsBotToken: true,
      handle: () => ({ url, shards, session_start_limit: logins }),
    },
    {
      name: 'application',
      pattern: /^GET \/applications\/@me$/,
      needsBotToken: true,
      handle: () => ({ id: BOT.id, ...backend.application }),
    },
    {
      name: 'commands',
      pattern: /^GET \/applications\/\d+\/commands$/,
      needsBotToken: true,
      handle: (_parameters, _sent, query) =>
        query.get('with_localizations') === 'true' ? listed() : withoutLocalizations(listed()),
    },
    {
      name: 'register',
      pattern: /^PUT \/applications\/\d+\/commands$/,
      needsBotToken: true,
      handle(_parameters, { body }) {
        const commands = checked(commandsBody, body);
        const enabled = backend.application.integration_types_config;
        const lacking = commands.flatMap(({ integration_types: types = [] }) => types).find((type) => !enabled[type]);
        if (lacking !== undefined) throw new ApiError(50035, `integration type ${lacking} is not enabled`);
        const hasEntryPoint = (list: readonly Command[]): boolean =>
          list.some(({ type }) => type === COMMAND_TYPES.entryPoint);
        if (hasEntryPoint(backend.commands) && !hasEntryPoint(commands)) throw new ApiError(50240);
        backend.commands = commands.map((command) => ({ ...command, id: snowflake() }));
        return listed();
      },
    },
    {
      name: 'channel-edit',
      pattern: /^PATCH \/channels\/(\d+)\/messages\/(\d+)$/,
      needsBotToken: true,
      buckets: ([channelId = '']) => [
        [LIMITS.global, ''],
        [LIMITS.channel, channelId],
      ],
      handle([, id = ''], sent) {
        const message = messages.find(id);
        if (message?.channel.isWithoutBot) throw new ApiError(50001);
        if (!message || message.isPrivate) throw new ApiError(10008);
        const { guildId, botPermissions = 0n } = message.channel;
        const lacks = (permission: bigint): boolean => guildId !== null && !(botPermissions & permission);
        if (lacks(PERMISSIONS.viewChannel)) throw new ApiError(50001);
        if (lacks(PERMISSIONS.attachFiles) && sent.uploads.length > 0) throw new ApiError(50013);
        // Discord takes the edit, and silently drops its embeds.
        const body = lacks(PERMISSIONS.embedLinks) ? Object.assign({}, sent.body, { embeds: [] }) : sent.body;
        return apiMessage(messages.edit(id, { ...sent, body }));
      },
    },
  ];
}

function emojiRoutes({ emojis }: Backend): Route[] {
  const listed = ({ id, name }: Emoji): object => ({ id, name, animated: false, available: true });
  const routes: Route[] = [
    {
      name: 'emojis',
      pattern: /^GET \/applications\/\d+\/emojis$/,
      handle: () => ({ items: emojis.all().map(listed) }),
    },
    {
      name: 'add-emoji',
      pattern: /^POST \/applications\/\d+\/emojis$/,
      handle: (_, { body }) => listed(emojis.create(body)),
    },
    {
      name: 'delete-emoji',
      pattern: /^DELETE \/applications\/\d+\/emojis\/(\d+)$/,
      handle: ([id = '']) => void emojis.delete(id),
    },
  ];
  return routes.map((route) => ({ ...route, needsBotToken: true }));
}
