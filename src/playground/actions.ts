import { optionsOf, parseLine } from './command-line.js';
import { complete } from './completions.js';
import type { Action, Result } from './protocol.js';
import type { Interaction } from './stand-in/interactions.js';
import type { Message } from './stand-in/messages.js';
import type { Viewer } from './viewer.js';

/** Does what the person at the page asked for, and waits for the bot's answer. */
export async function perform(viewer: Viewer, action: Action): Promise<Result> {
  const { discord, user, channel } = viewer;
  try {
    switch (action.do) {
      case 'complete':
        return { completions: await complete(viewer, action.text) };
      case 'send': {
        const line = parseLine(action.text, discord.commands);
        return await resultOf(discord.command(user, channel, line.usage.name, optionsOf(line)));
      }
      case 'press':
        return await resultOf(discord.press(user, messageAt(viewer, action.messageId), action.customId, action.value));
      case 'submit':
        return await resultOf(discord.submit(user, messageAt(viewer, action.messageId), action.modal, action.values));
      case 'dismiss':
        if (messageAt(viewer, action.messageId).isPrivate) discord.messages.delete(action.messageId);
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

function messageAt({ discord, user, channel }: Viewer, id: string): Message {
  const message = discord.seenIn(channel, user).find((seen) => seen.id === id);
  if (!message) throw new Error('That message is gone.');
  return message;
}
