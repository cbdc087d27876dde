import { PACES, ROUND_STYLES } from '../src/games/combat/style.js';
import { scopeOf } from '../src/matches/match.js';
import { upsertSettings } from '../src/store/settings.js';
import { languageFor, languageName, languages } from '../src/text/languages.js';
import { settingsPage } from '../src/views/settings.js';
import type { Command } from './command.js';
import { checkManager, FOR_MANAGERS } from './shared/managers.js';
import { choiceOption } from './shared/options.js';
import { fightStyleIn, overridden, settingsOf } from './shared/settings.js';

const AUTOMATIC = 'automatic';

export const settingsCommand: Command = {
  name: 'settings',
  describe: (t) => ({
    description: t('command.settings'),
    ...FOR_MANAGERS,
    options: [
      choiceOption('pace', t('command.settings.pace'), PACES),
      choiceOption('rounds', t('command.settings.rounds'), ROUND_STYLES),
      {
        ...choiceOption('language', t('command.settings.language'), []),
        choices: [AUTOMATIC, ...languages()].map((value) => ({ value, name: languageName(value) ?? value })),
      },
    ],
  }),

  async run(request, services) {
    const { interaction, reply, channel, t } = request;
    if (!(await checkManager(request))) return;
    const changes = { pace: interaction.options.getString('pace'), rounds: interaction.options.getString('rounds') };
    const style = overridden(await fightStyleIn(request, services), changes);
    const asked = interaction.options.getString('language');
    const language = languageFor(asked ?? (await settingsOf(request, services)).language) ?? null;
    const isChanged = (changes.pace ?? changes.rounds ?? asked) !== null;
    if (isChanged) await upsertSettings(services.db, { scope: scopeOf(channel), ...style, language });
    await reply.privately(settingsPage(t, style, language, isChanged));
  },
};
