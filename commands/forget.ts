import { forgetPerson } from '../src/matches/forget.js';
import { FORGET, forgetQuestion } from '../src/views/forget.js';
import { type Command, handle } from './command.js';

export const forgetCommand: Command = {
  name: 'forget',
  describe: (t) => ({ description: t('command.forget') }),

  run: ({ reply, t }) => reply.privately(forgetQuestion(t)),

  controls: handle(FORGET, {
    async confirm({ reply, player, t }, services) {
      await forgetPerson(services, player);
      await reply.update({ content: t('forget.done') });
    },

    async cancel({ reply, t }) {
      await reply.update({ content: t('forget.cancelled') });
    },
  }),
};
