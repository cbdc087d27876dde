import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Emojis } from './emojis.js';
import { Gateway, type GatewayOptions } from './gateway.js';
import { type Interaction, Interactions, TYPES } from './interactions.js';
import { type Command, controlsIn, type Modal } from './limits.js';
import { isSeenBy, type Message, Messages } from './messages.js';
import { Rest } from './rest.js';
import { type Backend, routesOf } from './routes.js';
import { apiInteraction, apiMessage } from './wire.js';
import { apiMember, apiUser, type Channel, type User } from './world.js';

const BOT_DM = 1;

export type Options = Readonly<Record<string, string | User>>;

export interface StandInOptions extends Partial<GatewayOptions> {
  /** How many shards it recommends. */
  readonly shards?: number;
}

/** Discord's gateway and REST API on loopback, and what a person can do in its client. It knows no particular bot. */
export class StandIn {
  readonly messages = new Messages();
  readonly interactions = new Interactions(this.messages);
  readonly application: Backend['application'] = { interactions_endpoint_url: null };
  readonly emojis = new Emojis();
  readonly gateway: Gateway;
  readonly rest: Rest;
  readonly token: string;
  readonly apiUrl: string;
  readonly #server: Server;
  readonly #backend: Backend;

  static async start(options: StandInOptions = {}): Promise<StandIn> {
    const server = createServer({ keepAliveTimeout: 600_000, noDelay: true });
    await once(server.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }), 'listening');
    return new StandIn(server, options);
  }

  private constructor(
    server: Server,
    { token = `stand-in.${randomUUID()}`, guildIds = [], heartbeatMs = 41_250, shards = 1 }: StandInOptions,
  ) {
    const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
    this.token = token;
    this.apiUrl = `http://${host}/api`;
    this.#server = server;
    this.#backend = {
      messages: this.messages,
      interactions: this.interactions,
      gatewayUrl: `ws://${host}`,
      shards,
      emojis: this.emojis,
      application: this.application,
      commands: [],
    };
    this.gateway = new Gateway(server, this.#backend.gatewayUrl, { token, guildIds, heartbeatMs });
    this.rest = new Rest(routesOf(this.#backend), token);
    server.on('request', (request, response) => void this.rest.serve(request, response));
  }

  get commands(): Backend['commands'] {
    return this.#backend.commands;
  }

  /** With `focused`, the user is still typing that option and wants suggestions. Throws on what a client would not send. */
  command(user: User, channel: Channel, name: string, options: Options = {}, focused?: string): Interaction {
    const command = this.#backend.commands.find((known) => known.name === name);
    if (!command) throw new Error(`There is no command /${name}.`);
    if (channel.guildId === null && command.contexts?.includes(BOT_DM) === false)
      throw new Error(`/${name} works only in a server.`);
    const missing = command.options?.find(({ name, required }) => required && !focused && !options[name]);
    if (missing) throw new Error(`/${name} needs ${missing.name}: ${missing.description}`);
    const users = Object.values(options).filter((value) => typeof value !== 'string');
    const members = users.filter(({ isOutsider }) => !isOutsider);
    const byId = (some: User[], make: (user: User) => object): object =>
      Object.fromEntries(some.map((named) => [named.id, make(named)]));
    const data = {
      id: command.id,
      type: 1,
      name,
      options: Object.entries(options).map(([key, value]) => apiOption(command, key, value, key === focused)),
      resolved: {
        users: byId(users, apiUser),
        members: channel.guildId === null ? undefined : byId(members, apiMember),
      },
    };
    return this.#send(
      this.interactions.open(focused ? TYPES.autocomplete : TYPES.command, { user, channel, command: name }),
      data,
    );
  }

  /** `message` may be an old copy, as on a slow client. With a `value`, the control is a select. */
  press(user: User, message: Message, customId: string, value?: string): Interaction {
    const control = controlsIn(message.components).find(({ custom_id }) => custom_id === customId);
    const isOffered =
      control &&
      ('options' in control ? control.options.some((option) => option.value === value) : value === undefined);
    if (!isOffered || control.disabled || !isSeenBy(message, message.channel, user))
      throw new Error('That control is not on offer.');
    const data = {
      custom_id: customId,
      component_type: control.type,
      values: value === undefined ? undefined : [value],
    };
    return this.#send(
      this.interactions.open(TYPES.component, { user, channel: message.channel, command: undefined }, message),
      data,
    );
  }

  submit(user: User, message: Message, modal: Modal, values: readonly string[]): Interaction {
    const components = modal.components.map(({ type, component }, index) => ({
      type,
      component: { type: component.type, custom_id: component.custom_id, value: values[index] ?? '' },
    }));
    const interaction = this.interactions.open(
      TYPES.modal,
      { user, channel: message.channel, command: undefined },
      message,
    );
    return this.#send(interaction, { custom_id: modal.custom_id, components });
  }

  /** What that user sees in the channel, or what everyone does. */
  seenIn(channel: Channel, user?: User): Message[] {
    return this.messages.all().filter((message) => isSeenBy(message, channel, user));
  }

  async close(): Promise<void> {
    this.gateway.close();
    this.#server.closeAllConnections();
    await once(this.#server.close(), 'close');
  }

  #send(interaction: Interaction, data: object): Interaction {
    const { id, token, type, user, channel, clicked } = interaction;
    const payload = {
      ...apiInteraction(user, channel, this.messages.lastIdIn(channel)),
      id,
      token,
      type,
      data,
      message: clicked && apiMessage(clicked),
    };
    interaction.receivers = this.gateway.dispatch(channel.guildId, 'INTERACTION_CREATE', payload);
    return interaction;
  }
}

function apiOption(
  { name: command, options = [] }: Command,
  name: string,
  value: string | User,
  focused: boolean,
): object {
  const option = options.find((known) => known.name === name);
  if (!option) throw new Error(`/${command} has no option ${name}.`);
  const { type, choices, max_length: longest = 6000 } = option;
  if (choices?.every((choice) => choice.value !== value))
    throw new Error(`${name} is one of: ${choices.map((choice) => choice.name).join(', ')}.`);
  if (typeof value === 'string' && value.length > longest)
    throw new Error(`${name} takes at most ${longest} characters.`);
  return { name, type, value: typeof value === 'string' ? value : value.id, focused: focused || undefined };
}
