import type { Options } from '../../src/playground/stand-in/command-use.js';
import type { Interaction } from '../../src/playground/stand-in/interactions.js';
import type { Message } from '../../src/playground/stand-in/messages.js';
import type { StandIn } from '../../src/playground/stand-in/stand-in.js';
import type { Channel, User } from '../../src/playground/stand-in/world.js';
import { alice, bob, carol, controlOf, labelsOf, channel as newChannel, textOf } from './cast.js';

export interface Pacing {
  /** Waits for the bot to finish what this interaction set going. */
  settle(interaction: Interaction): Promise<unknown>;
  until(isTrue: () => unknown): Promise<void>;
}

/** One channel, and what people do there. Each action resolves to what its user was told in private, if anything. */
export class Table {
  constructor(
    readonly discord: StandIn,
    readonly pacing: Pacing,
    readonly channel: Channel = newChannel(),
  ) {}

  elsewhere(more: Partial<Channel> = {}) {
    return new Table(this.discord, this.pacing, newChannel(more));
  }

  get messages() {
    return this.discord.seenIn(this.channel);
  }

  /** The newest message, the bot's calls to absent players aside. */
  get last() {
    return this.messages.findLast(({ embeds, pinged }) => embeds.length > 0 || pinged.length === 0) as Message;
  }

  get text() {
    return textOf(this.last);
  }

  privateTo(user: User) {
    return this.discord.seenIn(this.channel, user).findLast(({ isPrivate }) => isPrivate) as Message;
  }

  command(user: User, name: string, options: Options = {}) {
    return this.told(this.discord.command(user, this.channel, name, options));
  }

  /** Sends the press and does not wait. `option` is the label to choose in a select. */
  send(user: User, label: string, option?: string, message = this.last) {
    const control = controlOf(message, label);
    const value =
      'options' in control
        ? (control.options.find((one) => one.label === option) ?? (option ? undefined : control.options[0]))?.value
        : undefined;
    return this.discord.press(user, message, control.custom_id, value);
  }

  press(user: User, label: string, message = this.last) {
    return this.told(this.send(user, label, undefined, message));
  }

  choose(user: User, label: string, option?: string, message = this.last) {
    return this.told(this.send(user, label, option, message));
  }

  async told(interaction: Interaction) {
    await this.pacing.settle(interaction);
    const ids = [interaction.answer?.message?.id, ...interaction.followUps];
    return textOf(...ids.map((id) => this.discord.messages.find(id ?? '')).filter((message) => message?.isPrivate));
  }

  /** Presses Leave, or uses /stop, and confirms. */
  async forfeit(user: User, how: 'Leave' | 'stop' = 'stop') {
    await (how === 'Leave' ? this.press(user, 'Leave') : this.command(user, 'stop'));
    return this.press(user, 'Confirm', this.privateTo(user));
  }

  offers(label: string) {
    return this.last !== undefined && labelsOf(this.last).some((one) => one.includes(label));
  }

  waitFor(label: string) {
    return this.pacing.until(() => this.offers(label));
  }

  async beginChallenge(first = 'Vampire', second = 'Barbarian', [host, guest] = [alice, bob], command = 'challenge') {
    await this.command(host, command, { user: guest });
    await this.choose(host, 'secret', first);
    await this.choose(guest, 'secret', second);
  }

  /** Plays the first bout, and stops at the picks for the second. */
  async beginSeries(players: [User, User] = [alice, bob]) {
    await this.beginChallenge('Blue Men', 'Barbarian', players, 'series');
    await this.waitFor('pick in secret');
  }

  async finishSeries(players = [alice, bob]) {
    while (!this.offers('Play again')) {
      for (const player of players) await this.choose(player, `${player.nick ?? player.name}: pick`);
      await this.pacing.until(() => this.offers('pick in secret') || this.offers('Play again'));
    }
  }

  async openLobby(players = [alice, bob], computers = 0) {
    const [host = alice] = players;
    await this.command(host, 'smash');
    await this.waitFor('Enter');
    await this.press(host, 'Enter');
    await this.waitFor('Pick a pumpkin');
    for (const [seat, player] of players.entries()) {
      await this.choose(player, 'Pick a pumpkin');
      await this.pacing.until(() => this.text.includes(`${seat + 1} of 6`));
    }
    for (let added = 0; added < computers; added++) await this.press(host, 'Add computer');
  }

  async beginSmash(players = [alice, bob], computers = 0) {
    await this.openLobby(players, computers);
    await this.press(players[0] as User, 'Start');
    await this.waitFor('Fire');
  }

  async beginStorm(players = [alice, bob], computers = 0) {
    await this.openLobby(players, computers);
    await this.choose(players[0] as User, 'Rules', 'Storm');
    await this.press(players[0] as User, 'Start');
    await this.waitFor('Fire');
  }

  async beginTournament([host = alice, ...others]: User[] = [alice, bob], computerPresses = others.length < 2 ? 1 : 0) {
    await this.command(host, 'tournament');
    for (const player of others) await this.press(player, 'Join');
    for (let added = 0; added < computerPresses; added++) await this.press(host, 'Add computers');
    await this.waitFor('Start');
    await this.press(host, 'Start');
    await this.waitFor('My line-up');
  }

  /** Whose turn the board says it is. */
  gunner(players = [alice, bob, carol]) {
    return players.find(({ name }) => this.last.embeds[0]?.title?.endsWith(` ${name}’s turn`)) as User;
  }

  async fireAt(user: User, typed: string, message = this.last) {
    const asked = this.send(user, 'Exact angle', undefined, message);
    await this.pacing.settle(asked);
    return this.told(this.discord.submit(user, message, asked.answer?.modal as never, [typed]));
  }
}
