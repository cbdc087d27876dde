import type { GuildMember, User } from 'discord.js';
import type { Player } from '../games/players.js';
import { isVisible } from '../views/user-text.js';

/** A member is a class or raw data, depending on whether discord.js has heard of its server. */
export function playerOf(user: User, member: GuildMember | { nick?: string | null } | null): Player {
  const nickname = member && 'nickname' in member ? member.nickname : member?.nick;
  return { id: user.id, name: [nickname, user.globalName].find((name) => name && isVisible(name)) ?? user.username };
}
