import type { WebSocket } from 'ws';
import { startersFor } from './completions.js';
import type { Update } from './protocol.js';
import { shownTo } from './shown.js';
import { isSeenBy, type Message } from './stand-in/messages.js';
import type { Call } from './stand-in/rest.js';
import type { Viewer } from './viewer.js';

/** Sends a page its channel, and then each change to it. */
export function sendUpdates(viewer: Viewer, socket: WebSocket): void {
  const { discord, user, channel } = viewer;
  const send = (update: Update): void => socket.send(JSON.stringify(update));
  const put = (message: Message): unknown => isSeenBy(message, channel, user) && send({ put: shownTo(user, message) });
  const remove = (message: Message): unknown => isSeenBy(message, channel, user) && send({ remove: message.id });
  const register = ({ route }: Call): unknown => route === 'register' && send({ starters: startersFor(viewer) });
  send({ starters: startersFor(viewer) });
  send({ reset: discord.seenIn(channel, user).map((message) => shownTo(user, message)) });
  discord.messages.on('change', put).on('delete', remove);
  discord.rest.on('call', register);
  socket.on('error', () => socket.terminate());
  socket.on('close', () => {
    discord.messages.off('change', put).off('delete', remove);
    discord.rest.off('call', register);
  });
}
