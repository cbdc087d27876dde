import { withSide } from '../src/games/sides.js';
import { MENU, menuPage } from '../src/views/combat/menu.js';
import { type Command, handle } from './command.js';
import { beginExhibition } from './shared/fighters.js';

export const playCommand: Command = {
  name: 'play',
  describe: (t) => ({ description: t('command.play') }),

  run: ({ reply, t }) => reply.privately(menuPage(t, [undefined, undefined])),

  controls: handle(MENU, {
    async choose({ reply, t, args: { first, second, side, value } }) {
      await reply.update(menuPage(t, withSide([first, second], side, value)));
    },

    fight: (request, services) =>
      beginExhibition(request, services, [request.args.first ?? 'random', request.args.second ?? 'random']),
  }),
};
