import { InteractionContextType, PermissionFlagsBits } from 'discord.js';
import { PACES, ROUND_STYLES } from '../src/games/duel/pace.js';
import { scopeOf } from '../src/matches/match.js';
import { upsertSettings } from '../src/store/settings.js';
import { settingsPage } from '../src/views/help.js';
import { notice } from '../src/views/notices.js';
import type { Command } from './command.js';
import { choiceOption } from './shared/options.js';
import { overridden, showingIn } from './shared/showing.js';

export const settingsCommand: Command = {
  data: {
    name: 'settings',
    description: 'How fights are shown in this server',
    contexts: [InteractionContextType.Guild],
    default_member_permissions: String(PermissionFlagsBits.ManageGuild),
    options: [
      choiceOption('pace', 'How quickly rounds appear', PACES),
      choiceOption('rounds', 'Keep every round in the channel, or only the latest', ROUND_STYLES),
    ],
  },

  async run({ interaction, reply, place }, services) {
    // A server can open a command to anyone, so the default above is no guard.
    if (!interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild))
      return reply.privately(notice('managers-only'));
    const changes = { pace: interaction.options.getString('pace'), rounds: interaction.options.getString('rounds') };
    const showing = overridden(await showingIn(place, services), changes);
    const isChanged = (changes.pace ?? changes.rounds) !== null;
    if (isChanged) await upsertSettings(services.db, { scope: scopeOf(place), ...showing });
    await reply.privately(settingsPage(showing, isChanged));
  },
};
