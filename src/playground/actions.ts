import { commandsStarting, fixedCompletions, optionsOf, parseLine } from './command-line.js';
import type { Action, Completion, Result } from './protocol.js';
import type { Interaction } from './stand-in/interactions.js';
import type { Message } from './stand-in/messages.js';
import type { StandIn } from './stand-in/stand-in.js';
import type { Channel, User } from './stand-in/world.js';

export interface Viewer {
  readonly discord: StandIn;
  readonly user: User;
  readonly channel: Channel;
}

/** Does what the person at the page asked for, and waits for the bot's answer. */
export async function perform(seat: Viewer, action: Action): Promise<Result> {
  const { discord, user, channel } = seat;
  try {
    switch (action.do) {
      case 'complete':
        return { completions: await complete(seat, action.text) };
      case 'send': {
        const line = parseLine(action.text, discord.commands);
        return await resultOf(discord.command(user, channel, line.command.name, optionsOf(line)));
      }
      case 'press':
        return await resultOf(discord.press(user, messageAt(seat, action.messageId), action.customId, action.value));
      case 'submit':
        return await resultOf(discord.submit(user, messageAt(seat, action.messageId), action.modal, action.values));
      case 'dismiss':
        if (messageAt(seat, action.messageId).isPrivate) discord.messages.delete(action.messageId);
        return {};
    }
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

async function resultOf(interaction: Interaction): Promise<Result> {
  const answer = await interaction.answered;
  return answer ? { modal: answer.modal } : { error: 'This interaction failed: the bot did not answer in time.' };
}

async function complete({ discord, user, channel }: Viewer, text: string): Promise<Completion[]> {
  if (!/\S\s/.test(text)) return commandsStarting(text, discord.commands);
  const line = parseLine(text, discord.commands);
  const { command, values, last } = line;
  if (!last?.option.autocomplete) return fixedCompletions(text, line);
  const answer = await discord.command(
    user,
    channel,
    command.name,
    { [last.option.name]: '', ...values },
    last.option.name,
  ).answered;
  const suggested =
    answer?.suggestions?.map(({ name, value }) => ({ label: name, text: `${last.before}${value}` })) ?? [];
  return [...suggested, ...fixedCompletions(text, line)];
}

function messageAt({ discord, user, channel }: Viewer, id: string): Message {
  const message = discord.seenIn(channel, user).find((seen) => seen.id === id);
  if (!message) throw new Error('That message is gone.');
  return message;
}
