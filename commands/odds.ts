import { ApplicationCommandOptionType } from 'discord.js';
import { boutOf } from '../src/games/duel/names.js';
import { suggestFighters, WHEN_EMPTY } from '../src/views/duel/names.js';
import { fighterOddsPage, oddsTablePage, pairingOddsPage } from '../src/views/duel/odds.js';
import type { Command } from './command.js';
import { namedFighters } from './shared/fighters.js';

export const oddsCommand: Command = {
  data: {
    name: 'odds',
    description: 'The exact odds of one pairing, or of all of them',
    options: [
      {
        type: ApplicationCommandOptionType.String,
        name: 'fighters',
        description: 'Two names. Leave it out for the whole table',
        autocomplete: true,
      },
    ],
  },

  suggest: (typed) => suggestFighters(typed, WHEN_EMPTY.odds),

  async run(invocation, { makeSeed, solveOdds }) {
    const choices = await namedFighters(invocation);
    if (!choices) return;
    await solveOdds();
    const [first, second] = choices;
    if (!first) return invocation.reply.publicly(oddsTablePage());
    const { fighters } = boutOf([first, second ?? first], makeSeed());
    await invocation.reply.publicly(second ? pairingOddsPage(fighters) : fighterOddsPage(fighters[0]));
  },
};
