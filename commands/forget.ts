import { forgetPerson } from '../src/matches/forget.js';
import { FORGET_CANCELLED, FORGET_DONE, FORGET_QUESTION } from '../src/views/help.js';
import type { Command } from './command.js';

export const forgetCommand: Command = {
  data: { name: 'forget', description: 'Delete everything that this bot holds about you' },

  run: ({ reply }) => reply.privately(FORGET_QUESTION),

  controls: {
    async confirm({ reply, player }, services) {
      await forgetPerson(services, player);
      await reply.update(FORGET_DONE);
    },

    async cancel({ reply }) {
      await reply.update(FORGET_CANCELLED);
    },
  },
};
