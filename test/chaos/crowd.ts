import { between, type Dice, oneOf } from '../../src/games/dice.js';
import type { Options } from '../../src/playground/stand-in/command-use.js';
import type { Interaction } from '../../src/playground/stand-in/interactions.js';
import type { Message } from '../../src/playground/stand-in/messages.js';
import type { StandIn } from '../../src/playground/stand-in/stand-in.js';
import { BOT } from '../../src/playground/stand-in/wire.js';
import type { Channel, User } from '../../src/playground/stand-in/world.js';
import { channel, person, textOf, upTo, usable } from '../support/cast.js';

const RECENT = 12;
const RARE_CONTROLS = /:(leave|cancel|decline|exit|help|log|change|length|level|no-computer)\b/;

export interface Room {
  readonly channel: Channel;
  readonly users: User[];
  /** The latest copies of messages, outdated ones among them. */
  readonly recent: Message[];
}

/** People who press things: mostly sensibly, but also late, twice and out of turn. */
export class Crowd {
  readonly rooms: Room[];
  /** By channel, each time that it was closed. */
  readonly closings = new Map<string, { from: number; to: number }[]>();
  /** Of a tournament's private line-up panels. */
  panelPresses = 0;

  constructor(
    readonly discord: StandIn,
    readonly dice: Dice,
    rooms: number,
  ) {
    // Each person is in three rooms, ten rooms share a server, and three of those are threads of the room before.
    // Every third server is without the bot.
    const people = upTo(rooms + 2).map((index) => person(`P${index}`, { hasInstalled: true }));
    const channels = upTo(rooms).map((index) =>
      channel({
        guildId: `${(2n ** 38n + BigInt(Math.floor(index / 10))) << 22n}`,
        isWithoutBot: Math.floor(index / 10) % 3 === 2,
      }),
    );
    const isThread = (index: number) => index % 10 === 2 || index % 10 === 5 || index % 10 === 8;
    this.rooms = upTo(rooms).map((index) => ({
      channel: isThread(index) ? { ...channels[index - 1], parentId: channels[index - 2].id } : channels[index - 1],
      users: people.slice(index - 1, index + 2),
      recent: [],
    }));
    const byChannel = new Map(this.rooms.map((room) => [room.channel.id, room.recent]));
    discord.messages.on('change', (message) => {
      const recent = byChannel.get(message.channel.id);
      if (recent && usable(message).length > 0 && recent.push(message) > RECENT) recent.shift();
    });
  }

  chance(percent: number) {
    return between(this.dice, 1, 10_000) <= percent * 100;
  }

  act() {
    const room = oneOf(this.dice, this.rooms);
    if (this.wasClosed(room.channel, Date.now(), Date.now())) return;
    if (room.channel.parentId && this.chance(1)) return this.#close(room.channel);
    const current = room.recent.filter(
      (message) =>
        this.discord.messages.find(message.id) === message && (!message.isPrivate || textOf(message).includes('Daily')),
    );
    const panels = room.recent.filter(
      (message) => this.discord.messages.find(message.id) === message && textOf(message).includes(': you against'),
    );
    if (panels.length > 0 && this.chance(30)) {
      this.panelPresses++;
      return this.#press(room, oneOf(this.dice, panels));
    }
    const candidates = this.chance(12) ? room.recent : current.slice(-2);
    if (candidates.length === 0 || this.chance(8)) return this.#command(room);
    const message = oneOf(this.dice, candidates);
    if (!message.isPrivate && this.discord.messages.find(message.id) && this.chance(0.3))
      return this.discord.messages.delete(message.id);
    this.#press(room, message);
  }

  wasClosed({ id }: Channel, since: number, until: number) {
    return this.closings.get(id)?.some(({ from, to }) => from <= until && to >= since) ?? false;
  }

  #close({ id }: Channel) {
    const ms = between(this.dice, 1000, 12_000);
    this.closings.set(id, [...(this.closings.get(id) ?? []), { from: Date.now(), to: Date.now() + ms + 500 }]);
    this.discord.messages.closeChannel(id, oneOf(this.dice, [50083, 160005] as const));
    setTimeout(() => this.discord.messages.closeChannel(id), ms);
  }

  #command({ channel, users }: Room) {
    const opponent = oneOf<Options>(this.dice, [{}, { user: BOT }, { user: oneOf(this.dice, users) }]);
    const games: [string, Options][] = [
      ['duel', { fighters: oneOf(this.dice, ['random random', 'harry harry', 'blue', 'nobody']) }],
      ['challenge', opponent],
      ['series', opponent],
      ['smash', {}],
      ['tournament', {}],
      ['daily', {}],
    ];
    const others = ['stop', 'stats', 'leaderboard', 'odds', 'play', 'help'].map((name): [string, Options] => [
      name,
      {},
    ]);
    this.discord.command(oneOf(this.dice, users), channel, ...oneOf(this.dice, this.chance(80) ? games : others));
  }

  #press({ users }: Room, message: Message) {
    const usual = usable(message).filter(({ custom_id }) => !RARE_CONTROLS.test(custom_id));
    const control = oneOf(this.dice, usual.length > 0 && this.chance(88) ? usual : usable(message));
    const host = control.custom_id.includes(':join') ? '' : /\w+(?=\*\* starts the game)/.exec(textOf(message))?.[0];
    const addressed = `${'placeholder' in control ? control.placeholder : ''} ${message.embeds[0]?.title} ${host}`;
    const named = users.find(({ name }) => new RegExp(`${name}\\b`).test(addressed));
    const user = message.isPrivate ? message.user : (this.chance(80) && named) || oneOf(this.dice, users);
    // Turns of a minute would only make the run longer, and Classic is played whenever nobody chooses.
    const value =
      'options' in control
        ? oneOf(
            this.dice,
            control.options.filter((option) => !['60', 'classic'].includes(option.value)),
          ).value
        : undefined;
    for (const _ of upTo(this.chance(8) ? 2 : 1))
      void this.#fillModal(this.discord.press(user, message, control.custom_id, value), message);
  }

  async #fillModal({ answered, user }: Interaction, message: Message) {
    const typed = oneOf(this.dice, ['90', '90', '86', '94', '45', 'north']);
    const modal = (await answered)?.modal;
    if (modal) this.discord.submit(user, message, modal, [typed]);
  }
}
