import {
  type APIApplicationCommand,
  type ApplicationCommandData,
  ApplicationCommandType,
  type Client,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import { CallError } from './call-error.js';
import type { CommandList } from './command-list.js';
import { backOffMs, retrying, sleep } from './retry.js';

/** Keeps trying through Discord's own errors, until the client is closed. Never rejects. */
export async function registerCommands(
  client: Client<true>,
  commands: () => Promise<CommandList>,
  log: Logger,
): Promise<void> {
  const attempt = (): Promise<boolean> =>
    commands()
      .then((wanted) => registerIfChanged(client, wanted))
      .catch((error: unknown) => Promise.reject(CallError.from(error)));
  try {
    const hasChanged = await retrying(attempt, async (err, earlier) => {
      if (err.kind !== 'network') return false;
      log.warn({ err }, 'Could not register the commands; trying again');
      await sleep(backOffMs(err, earlier) ?? 0);
      return client.token !== null;
    });
    if (hasChanged) log.info('Registered the commands');
  } catch (err) {
    if (client.token !== null)
      log.error({ err }, 'Could not register the commands; those already registered still work');
  }
}

/** Asks Discord what it has, since registering is tightly rate-limited. */
async function registerIfChanged({ application, rest }: Client<true>, wanted: CommandList): Promise<boolean> {
  const all = await application.commands.fetch({ withLocalizations: true });
  const registered = all.filter(({ type }) => type !== ApplicationCommandType.PrimaryEntryPoint);
  const isCurrent =
    registered.size === wanted.length &&
    wanted.every((command) => registered.some((known) => known.equals(command as ApplicationCommandData, true)));
  if (isCurrent) return false;
  // Discord refuses a list that leaves out an Activity's entry point, so that goes back exactly as it came.
  const route = Routes.applicationCommands(application.id);
  const query = new URLSearchParams({ with_localizations: 'true' });
  const known = all.size > registered.size ? ((await rest.get(route, { query })) as APIApplicationCommand[]) : [];
  await rest.put(route, {
    body: [...wanted, ...known.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint)],
  });
  return true;
}
