import { type Channel, PERMISSIONS, type User } from './stand-in/world.js';

const GUILD_ID = '1200000000000000001';

/** The first is the server's moderator. */
export const USERS: readonly User[] = [
  { id: '1300000000000000001', name: 'Alice', permissions: PERMISSIONS.manageGuild | PERMISSIONS.manageMessages },
  { id: '1300000000000000002', name: 'Bob' },
  { id: '1300000000000000003', name: 'Carol' },
];

export const CHANNELS: readonly Channel[] = [
  { id: '1400000000000000001', name: 'arena', guildId: GUILD_ID, botPermissions: PERMISSIONS.viewChannel },
  { id: '1400000000000000002', name: 'graveyard', guildId: GUILD_ID, botPermissions: PERMISSIONS.viewChannel },
];
