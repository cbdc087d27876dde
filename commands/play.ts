import type { Press } from '../src/discord/command.js';
import { CHOICES, type Choice } from '../src/games/duel/names.js';
import { bySide, optionNamed, type Pair, withSide } from '../src/games/lists.js';
import { menuPage } from '../src/views/duel/menu.js';
import type { Command } from './command.js';
import { beginExhibition } from './shared/fighters.js';

export const playCommand: Command = {
  data: { name: 'play', description: 'Meet the six fighters and choose two' },

  run: ({ reply }) => reply.privately(menuPage([undefined, undefined])),

  controls: {
    async choose(press) {
      const side = press.args[2] === '0' ? 0 : 1;
      await press.reply.update(menuPage(withSide(choicesIn(press), side, optionNamed(CHOICES, press.value))));
    },

    fight: (press, services) =>
      beginExhibition(
        press,
        services,
        bySide((side) => choicesIn(press)[side] ?? 'random'),
      ),
  },
};

function choicesIn({ args }: Press): Pair<Choice | undefined> {
  return bySide((side) => optionNamed(CHOICES, args[side]));
}
