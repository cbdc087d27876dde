import type { Language } from './protocol.js';
import { StandIn } from './stand-in/stand-in.js';
import { type Channel, PERMISSIONS, type User } from './stand-in/world.js';

const GUILD_ID = '1200000000000000001';
const MODERATOR = PERMISSIONS.manageGuild | PERMISSIONS.manageMessages;

export const USERS: readonly User[] = [
  { id: '1300000000000000001', name: 'Alice', permissions: MODERATOR, hasInstalled: true },
  { id: '1300000000000000002', name: 'Bob' },
  { id: '1300000000000000003', name: 'Carol' },
];

export const CHANNELS: readonly Channel[] = [
  { id: '1400000000000000001', name: 'arena', guildId: GUILD_ID, botPermissions: PERMISSIONS.viewChannel },
  { id: '1400000000000000002', name: 'graveyard', guildId: GUILD_ID, botPermissions: PERMISSIONS.viewChannel },
  { id: '1400000000000000003', name: 'friends', guildId: null, isWithoutBot: true, recipients: USERS },
];

export const LANGUAGES: readonly Language[] = [
  { id: 'en-US', name: 'English' },
  { id: 'es-ES', name: 'Español' },
  { id: 'pt-BR', name: 'Português do Brasil' },
  { id: 'de', name: 'Deutsch' },
  { id: 'fr', name: 'Français' },
];

/** User installs are enabled before a bot connects, since it reads that when it registers its commands. */
export async function startStandIn(): Promise<StandIn> {
  const discord = await StandIn.start();
  discord.application.integration_types_config = { 0: {}, 1: {} };
  return discord;
}
