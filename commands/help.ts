import type { Translator } from '../src/text/translator.js';
import { HELP, helpPage, type Listed } from '../src/views/help.js';
import type { Page } from '../src/views/page.js';
import { type Command, handle } from './command.js';

export function helpCommand(toPlay: readonly Command[], others: readonly Command[]): Command {
  const pageOf = (t: Translator, page: number): Page => {
    const entryOf = ({ name, example, describe }: Command): Listed => ({
      usage: example ? `/${name} ${example}` : `/${name}`,
      description: describe(t).description,
    });
    return helpPage(t, page, toPlay.map(entryOf), others.map(entryOf));
  };
  return {
    name: 'help',
    describe: (t) => ({ description: t('command.help') }),
    run: ({ reply, t }) => reply.privately(pageOf(t, 0)),
    controls: handle(HELP, { page: async ({ reply, t, args }) => void (await reply.update(pageOf(t, args.page))) }),
  };
}
