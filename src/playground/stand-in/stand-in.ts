import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { apiCommandData, isUserInstalled, type Options, usageNamed, whyNotOffered } from './command-use.js';
import { drawingFaults } from './drawing-faults.js';
import { Emojis } from './emojis.js';
import { Gateway, type GatewayOptions } from './gateway.js';
import { type Interaction, Interactions, TYPES } from './interactions.js';
import { controlsIn, type Modal } from './limits.js';
import { isSeenBy, type Message, Messages, type Origin } from './messages.js';
import { Rest } from './rest.js';
import { type Backend, routesOf } from './routes.js';
import { apiInteraction, apiMessage } from './wire.js';
import type { Channel, User } from './world.js';

export type { Options };

export interface StandInOptions extends Partial<GatewayOptions> {
  /** How many shards it recommends. */
  readonly shards?: number;
}

/** Discord's gateway and REST API on loopback, and what a person can do in its client. It knows no particular bot. */
export class StandIn {
  readonly messages = new Messages();
  readonly interactions = new Interactions(this.messages);
  readonly application: Backend['application'] = {
    interactions_endpoint_url: null,
    integration_types_config: { 0: {} },
  };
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
    this.messages.on('change', (message) => this.rest.violations.push(...drawingFaults(message, this.emojis)));
    server.on('request', (request, response) => void this.rest.serve(request, response));
  }

  get commands(): Backend['commands'] {
    return this.#backend.commands;
  }

  /**
   * `name` includes any subcommand: `manage remove`. With `focused`, the user is still typing that option and wants
   * suggestions. Throws on what a client would not send.
   */
  command(user: User, channel: Channel, name: string, options: Options = {}, focused?: string): Interaction {
    const usage = usageNamed(this.#backend.commands, name);
    const refusal = whyNotOffered(usage, user, channel);
    if (refusal) throw new Error(refusal);
    const data = apiCommandData(usage, channel, options, focused);
    const installerId = isUserInstalled(usage.command, user) ? user.id : undefined;
    const origin = { user, channel, command: name, installerId };
    return this.#send(this.interactions.open(focused ? TYPES.autocomplete : TYPES.command, origin), data);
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
    return this.#send(this.interactions.open(TYPES.component, clickOn(message, user), message), data);
  }

  submit(user: User, message: Message, modal: Modal, values: readonly string[]): Interaction {
    const components = modal.components.map(({ type, component }, index) => ({
      type,
      component: { type: component.type, custom_id: component.custom_id, value: values[index] ?? '' },
    }));
    const interaction = this.interactions.open(TYPES.modal, clickOn(message, user), message);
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
    const { id, token, type, channel, clicked } = interaction;
    const payload = {
      ...apiInteraction(interaction, this.messages.lastIdIn(channel)),
      id,
      token,
      type,
      data,
      message: clicked && apiMessage(clicked),
    };
    const shard = channel.isWithoutBot ? channel.shard : undefined;
    interaction.receivers = this.gateway.dispatch(channel.guildId, 'INTERACTION_CREATE', payload, shard);
    return interaction;
  }
}

function clickOn({ channel, installerId }: Message, user: User): Origin {
  return { user, channel, command: undefined, installerId };
}
