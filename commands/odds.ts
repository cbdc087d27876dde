import { ApplicationCommandOptionType } from 'discord.js';
import { boutOf } from '../src/games/combat/names.js';
import { firstSuggestions, suggestFighters } from '../src/views/combat/names.js';
import { fighterOddsPage, oddsTablePage, pairingOddsPage } from '../src/views/combat/odds.js';
import type { Command } from './command.js';
import { namedFighters } from './shared/fighters.js';
import { publicTranslator } from './shared/settings.js';
import { solveOdds } from './shared/solve-odds.js';

export const oddsCommand: Command = {
  name: 'odds',
  describe: (t) => ({
    description: t('command.odds'),
    options: [
      {
        type: ApplicationCommandOptionType.String,
        name: 'fighters',
        description: t('command.odds.fighters'),
        autocomplete: true,
      },
    ],
  }),

  suggest: (typed, t) => suggestFighters(t, typed, firstSuggestions(t).odds),

  async run(request, services) {
    const { reply } = request;
    const choices = await namedFighters(request);
    if (!choices) return;
    const t = await publicTranslator(request, services);
    await solveOdds();
    const [first, second] = choices;
    if (!first) return void (await reply.publicly(oddsTablePage(t)));
    const { fighters } = boutOf([first, second ?? first], services.makeSeed());
    await reply.publicly(second ? pairingOddsPage(t, fighters) : fighterOddsPage(t, fighters[0]));
  },
};
