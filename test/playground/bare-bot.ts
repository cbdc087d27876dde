import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import type { Interaction } from '../../src/playground/stand-in/interactions.js';
import { StandIn } from '../../src/playground/stand-in/stand-in.js';

export const button = (custom_id: string, more: object = {}) => ({
  type: 2,
  style: 1,
  label: 'Go',
  custom_id,
  ...more,
});
export const row = (...components: object[]) => ({ type: 1, components });

/** A stand-in with no bot: the test makes a bot's calls itself. */
export async function openBareBot() {
  const discord = await StandIn.start();
  onTestFinished(() => discord.close());
  async function call(method: string, path: string, body?: object) {
    const response = await fetch(`${discord.apiUrl}/v10${path}`, {
      method,
      body: JSON.stringify(body),
      headers: { authorization: `Bot ${discord.token}` },
    });
    return response.status === 204 ? {} : response.json();
  }
  /** Logs in, and gives a function that resolves to the next interaction's JSON. */
  async function connect(shard = [0, 1]) {
    const socket = new WebSocket((await call('GET', '/gateway/bot')).url);
    const next = async () => JSON.parse(String((await once(socket, 'message'))[0])).d;
    await next();
    socket.send(JSON.stringify({ op: 2, d: { token: discord.token, shard } }));
    await next();
    return next;
  }
  return {
    discord,
    call,
    connect,
    register: (...commands: object[]) => call('PUT', '/applications/1/commands', commands),
    answer: ({ id, token }: Interaction, data: object = { content: 'hi' }, type = 4) =>
      call('POST', `/interactions/${id}/${token}/callback?with_response=true`, { type, data }),
    followUp: ({ token }: Interaction) => call('POST', `/webhooks/1/${token}`, { content: 'more' }),
  };
}
