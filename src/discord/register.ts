import {
  type ApplicationCommandData,
  ApplicationIntegrationType,
  type ClientApplication,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';

/** Asks Discord what it has, since registering is tightly rate-limited. True if anything had changed. */
export async function registerCommands(
  application: ClientApplication,
  commands: readonly RESTPostAPIChatInputApplicationCommandsJSONBody[],
): Promise<boolean> {
  const wanted = commands.map((command) => ({
    contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
    integration_types: [ApplicationIntegrationType.GuildInstall],
    ...command,
  }));
  const registered = await application.commands.fetch();
  const isCurrent =
    registered.size === wanted.length &&
    wanted.every((command) => registered.some((known) => known.equals(command as ApplicationCommandData, true)));
  if (!isCurrent) await application.commands.set(wanted);
  return !isCurrent;
}
