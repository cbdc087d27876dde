import { type CommandLine, PEOPLE, parseLine, usageIn } from './command-line.js';
import type { Completion, Starter } from './protocol.js';
import { type Localizations, OPTION_TYPES, type Usage, usagesOf } from './stand-in/command-list.js';
import { whyNotOffered } from './stand-in/command-use.js';
import { DEFAULT_LOCALE } from './stand-in/locales.js';
import type { User } from './stand-in/world.js';
import type { Viewer } from './viewer.js';

const STARTERS = 7;

export async function complete(viewer: Viewer, text: string): Promise<Completion[]> {
  const { discord, user } = viewer;
  const usage = usageIn(text, discord.commands);
  const isNameFinished = usage && text.trimStart().length > `/${usage.name}`.length;
  if (!isNameFinished) return commandsStarting(viewer, text);
  const line = parseLine(text, discord.commands);
  return [...(await suggestedByBot(viewer, line)), ...fixedValues(user, line), ...unusedOptions(user, text, line)];
}

/** The first commands that the bot registered, for an empty channel to offer. */
export function startersFor(viewer: Viewer): Starter[] {
  return offeredTo(viewer)
    .slice(0, STARTERS)
    .map((usage) => {
      const completion = completionOf(viewer.user, usage);
      const [first, second] = usage.options;
      // A required option whose description ends in "such as: …" has given its own example.
      const example = first?.required && !second?.required && /such as: (.+)$/.exec(first.description)?.[1];
      if (!example) return { ...completion, isReady: !first?.required };
      const text = `/${usage.name} ${example}`;
      return { ...completion, label: text, text, isReady: true };
    });
}

function offeredTo({ discord, user, channel }: Viewer): Usage[] {
  const isPermitted = ({ command }: Usage): boolean =>
    channel.guildId === null || (BigInt(command.default_member_permissions ?? 0) & ~(user.permissions ?? 0n)) === 0n;
  return usagesOf(discord.commands).filter((usage) => isPermitted(usage) && !whyNotOffered(usage, user, channel));
}

function commandsStarting(viewer: Viewer, text: string): Completion[] {
  const typed = text.trimStart().toLowerCase().replace(/^\//, '').replace(/\s+/g, ' ');
  return offeredTo(viewer)
    .filter(({ name }) => name.startsWith(typed))
    .map((usage) => completionOf(viewer.user, usage));
}

function completionOf(user: User, { name, description, descriptions }: Usage): Completion {
  return { label: `/${name}`, detail: localized(user, description, descriptions), text: `/${name} ` };
}

async function suggestedByBot(viewer: Viewer, { usage, values, last }: CommandLine): Promise<Completion[]> {
  if (!last?.option.autocomplete) return [];
  const { discord, user, channel } = viewer;
  const { name: focused } = last.option;
  const answer = await discord.command(user, channel, usage.name, { [focused]: values[focused] ?? '' }, focused)
    .answered;
  return answer?.suggestions?.map(({ name, value }) => ({ label: name, text: `${last.before}${value} ` })) ?? [];
}

/** People or fixed choices, until one has been typed in full. */
function fixedValues(user: User, { values, last }: CommandLine): Completion[] {
  if (!last) return [];
  const typed = values[last.option.name]?.toLowerCase() ?? '';
  const offered =
    last.option.type === OPTION_TYPES.user
      ? PEOPLE.map(({ name }) => ({ label: `@${name}`, value: `@${name}` }))
      : (last.option.choices ?? []).map(({ name, name_localizations: names, value }) => ({
          label: localized(user, name, names),
          value,
        }));
  return offered
    .filter(({ label, value }) => value.toLowerCase() !== typed && `${label} ${value}`.toLowerCase().includes(typed))
    .map(({ label, value }) => ({ label, text: `${last.before}${value} ` }));
}

/** Stray text is taken for the start of an option's name. */
function unusedOptions(user: User, text: string, { usage, values, stray, last }: CommandLine): Completion[] {
  const before = stray ? `/${usage.name}` : text.trimEnd();
  return usage.options
    .filter((option) => option !== last?.option && !values[option.name] && option.name.startsWith(stray.toLowerCase()))
    .map(({ name, description, description_localizations: descriptions }) => ({
      label: `${name}:`,
      detail: localized(user, description, descriptions),
      text: `${before} ${name}:`,
    }));
}

function localized({ locale = DEFAULT_LOCALE }: User, original: string, translations: Localizations): string {
  return translations?.[locale] ?? original;
}
