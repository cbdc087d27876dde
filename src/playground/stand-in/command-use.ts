import { type Command, OPTION_TYPES, type Usage, usagesOf } from './command-list.js';
import { apiMember, apiUser, type Channel, CONTEXTS, contextOf, INSTALLS, type User } from './world.js';

/** What Discord's client checks before it sends a command, and what it then sends. */

export type Options = Readonly<Record<string, string | User>>;

export function usageNamed<Registered extends Command>(
  commands: readonly Registered[],
  name: string,
): Usage<Registered> {
  const usage = usagesOf(commands).find((known) => known.name === name);
  if (!usage) throw new Error(`There is no command /${name}.`);
  return usage;
}

export function isUserInstalled({ integration_types: types }: Command, user: User): boolean {
  return user.hasInstalled === true && types?.includes(INSTALLS.user) === true;
}

/** Undefined if this user's client offers the command in this channel. */
export function whyNotOffered({ name, command }: Usage, user: User, channel: Channel): string | undefined {
  const isThroughBot = !channel.isWithoutBot && command.integration_types?.includes(INSTALLS.server) !== false;
  if (!isThroughBot && !user.hasInstalled) return `${user.name} has not added the app to their account.`;
  if (!isThroughBot && !isUserInstalled(command, user)) return `/${name} works only where the bot has been added.`;
  if (command.contexts?.includes(contextOf(channel)) !== false) return undefined;
  const isForServers = command.contexts.every((context) => context === CONTEXTS.server);
  return isForServers ? `/${name} works only in a server.` : `/${name} does not work here.`;
}

export function apiCommandData(
  usage: Usage<Command & { readonly id: string }>,
  channel: Channel,
  options: Options,
  focused: string | undefined,
): object {
  const { command, subcommand } = usage;
  const missing = usage.options.find(({ name, required }) => required && !focused && !options[name]);
  if (missing) throw new Error(`/${usage.name} needs ${missing.name}: ${missing.description}`);
  const users = Object.values(options).filter((value) => typeof value !== 'string');
  const members = users.filter(({ isOutsider }) => !isOutsider);
  const byId = (some: User[], make: (user: User) => object): object =>
    Object.fromEntries(some.map((named) => [named.id, make(named)]));
  const values = Object.entries(options).map(([name, value]) => apiOption(usage, name, value, name === focused));
  return {
    id: command.id,
    type: command.type,
    name: command.name,
    options: subcommand ? [{ name: subcommand, type: OPTION_TYPES.subcommand, options: values }] : values,
    resolved: {
      users: byId(users, apiUser),
      members: channel.guildId === null ? undefined : byId(members, (member) => apiMember(member, channel)),
    },
  };
}

function apiOption({ name: command, options }: Usage, name: string, value: string | User, focused: boolean): object {
  const option = options.find((known) => known.name === name);
  if (!option) throw new Error(`/${command} has no option ${name}.`);
  const { type, choices, max_length: longest = 6000 } = option;
  if (choices?.every((choice) => choice.value !== value))
    throw new Error(`${name} is one of: ${choices.map((choice) => choice.name).join(', ')}.`);
  if (typeof value === 'string' && value.length > longest)
    throw new Error(`${name} takes at most ${longest} characters.`);
  return { name, type, value: typeof value === 'string' ? value : value.id, focused: focused || undefined };
}
