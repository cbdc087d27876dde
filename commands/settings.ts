import { PACES, ROUND_STYLES } from '../src/games/combat/style.js';
import { scopeOf } from '../src/matches/match.js';
import { upsertSettings } from '../src/store/settings.js';
import { settingsPage } from '../src/views/settings.js';
import type { Command } from './command.js';
import { fightStyleIn, overridden } from './shared/fight-style.js';
import { checkManager, FOR_MANAGERS } from './shared/managers.js';
import { choiceOption } from './shared/options.js';

export const settingsCommand: Command = {
  name: 'settings',
  describe: (t) => ({
    description: t('command.settings'),
    ...FOR_MANAGERS,
    options: [
      choiceOption('pace', t('command.settings.pace'), PACES),
      choiceOption('rounds', t('command.settings.rounds'), ROUND_STYLES),
    ],
  }),

  async run(request, services) {
    const { interaction, reply, channel, t } = request;
    if (!(await checkManager(request))) return;
    const changes = { pace: interaction.options.getString('pace'), rounds: interaction.options.getString('rounds') };
    const style = overridden(await fightStyleIn(channel, services), changes);
    const isChanged = (changes.pace ?? changes.rounds) !== null;
    if (isChanged) await upsertSettings(services.db, { scope: scopeOf(channel), ...style });
    await reply.privately(settingsPage(t, style, isChanged));
  },
};
