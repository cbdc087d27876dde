import { InteractionContextType, PermissionFlagsBits } from 'discord.js';
import { PACES, ROUND_STYLES } from '../src/games/combat/style.js';
import { scopeOf } from '../src/matches/match.js';
import { upsertSettings } from '../src/store/settings.js';
import { settingsPage } from '../src/views/settings.js';
import type { Command } from './command.js';
import { fightStyleIn, overridden } from './shared/fight-style.js';
import { choiceOption } from './shared/options.js';

export const settingsCommand: Command = {
  name: 'settings',
  describe: (t) => ({
    description: t('command.settings'),
    contexts: [InteractionContextType.Guild],
    default_member_permissions: String(PermissionFlagsBits.ManageGuild),
    options: [
      choiceOption('pace', t('command.settings.pace'), PACES),
      choiceOption('rounds', t('command.settings.rounds'), ROUND_STYLES),
    ],
  }),

  async run({ interaction, reply, channel, t }, services) {
    // A server can open a command to anyone, so the default above is no guard.
    if (!interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild))
      return reply.privately({ content: t('notice.managers-only') });
    const changes = { pace: interaction.options.getString('pace'), rounds: interaction.options.getString('rounds') };
    const style = overridden(await fightStyleIn(channel, services), changes);
    const isChanged = (changes.pace ?? changes.rounds) !== null;
    if (isChanged) await upsertSettings(services.db, { scope: scopeOf(channel), ...style });
    await reply.privately(settingsPage(t, style, isChanged));
  },
};
