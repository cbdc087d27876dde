import { InteractionContextType, PermissionFlagsBits } from 'discord.js';
import type { Request } from '../../src/discord/command.js';

export const FOR_MANAGERS = {
  contexts: [InteractionContextType.Guild],
  default_member_permissions: String(PermissionFlagsBits.ManageGuild),
};

/** A server can open a command to anyone, so `FOR_MANAGERS` is no guard. Tells the user if they are no manager. */
export async function checkManager({ reply, t }: Request): Promise<boolean> {
  if (reply.interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild)) return true;
  await reply.privately({ content: t('notice.managers-only') });
  return false;
}
