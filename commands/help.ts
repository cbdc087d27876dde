import { helpPage, type Listed } from '../src/views/help.js';
import type { Command } from './command.js';

export function helpCommand(toPlay: readonly Command[], others: readonly Command[]): Command {
  return {
    name: 'help',
    describe: (t) => ({ description: t('command.help') }),

    run({ reply, t }) {
      const entryOf = ({ name, example, describe }: Command): Listed => ({
        usage: example ? `/${name} ${example}` : `/${name}`,
        description: describe(t).description,
      });
      return reply.privately(helpPage(t, toPlay.map(entryOf), others.map(entryOf)));
    },
  };
}
