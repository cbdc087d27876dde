import { distance } from 'fastest-levenshtein';
import { USERS } from './cast.js';
import { type Command, OPTION_TYPES, type Option, type Usage, usagesOf } from './stand-in/command-list.js';
import type { Options } from './stand-in/command-use.js';
import { BOT } from './stand-in/wire.js';
import type { User } from './stand-in/world.js';

export const PEOPLE: readonly User[] = [...USERS, BOT];
const MAX_TYPOS = 2;

export interface CommandLine {
  readonly usage: Usage;
  /** An option that is named but left empty has an empty string. */
  readonly values: Readonly<Record<string, string>>;
  /** Text that belongs to no option. */
  readonly stray: string;
  /** The option that is being typed, and all the text before its value. */
  readonly last: { readonly option: Option; readonly before: string } | undefined;
}

/** Reads `/duel vampire medusa seed:7`. As in Discord, loose text fills a required or an only option, and no other. */
export function parseLine(text: string, commands: readonly Command[]): CommandLine {
  const usage = usageIn(text, commands);
  if (!usage) throw new Error(whyUnknown(text, commands));
  const { options } = usage;
  const rest = text.replace(patternOf(usage), '');
  const loose = options[0]?.required || options.length === 1 ? options[0] : undefined;
  const labels = labelsIn(rest, options, loose);
  const looseText = rest.slice(0, labels[0]?.index).trim();
  const parts = labels.map((label, index) => {
    const from = label.index + label[0].length;
    const option = options.find(({ name }) => name === label[1]?.toLowerCase());
    return { option, from, value: rest.slice(from, labels[index + 1]?.index).trim() };
  });
  const { option, from } = parts.at(-1) ?? { option: loose, from: 0 };
  return {
    usage,
    values: Object.fromEntries([
      ...(loose && looseText ? [[loose.name, looseText]] : []),
      ...parts.map((part) => [part.option?.name, part.value]),
    ]),
    stray: loose ? '' : looseText,
    last: option && { option, before: `/${usage.name}${rest.slice(0, from) || ' '}` },
  };
}

export function usageIn(text: string, commands: readonly Command[]): Usage | undefined {
  return usagesOf(commands).find((usage) => patternOf(usage).test(text));
}

/** Throws rather than send a command without something that was typed. */
export function optionsOf({ usage, values, stray }: CommandLine): Options {
  if (stray) throw new Error(whyStray(usage, stray));
  const given = usage.options.filter(({ name }) => Object.hasOwn(values, name));
  return Object.fromEntries(given.map((option) => [option.name, readValue(option, values[option.name] ?? '')]));
}

function patternOf({ name }: Usage): RegExp {
  return new RegExp(`^\\s*/${name.replace(' ', '\\s+')}(?!\\S)`, 'i');
}

/** The colon may be left out, except after free text, which could itself hold an option's name. */
function labelsIn(rest: string, options: readonly Option[], loose: Option | undefined): RegExpExecArray[] {
  if (options.length === 0) return [];
  const takesFreeText = loose && !loose.choices && loose.type !== OPTION_TYPES.user;
  const names = options.map(({ name }) => name).join('|');
  return [...rest.matchAll(new RegExp(`\\s(${names})(?:${takesFreeText ? ':' : '\\s*:|\\s|$'})`, 'gi'))];
}

function readValue(option: Option, typed: string): string | User {
  if (!typed) throw new Error(`${option.name} needs a value: ${option.description}`);
  if (option.type !== OPTION_TYPES.user) return choiceNamed(option, typed) ?? typed;
  const person = PEOPLE.find(({ name }) => name.toLowerCase().startsWith(typed.replace('@', '').toLowerCase()));
  if (!person)
    throw new Error(`Nobody here is called ${typed}. Try ${PEOPLE.map(({ name }) => `@${name}`).join(', ')}.`);
  return person;
}

function choiceNamed({ choices }: Option, typed: string): string | undefined {
  return choices?.find(({ name, value, name_localizations: names }) =>
    [value, name, ...Object.values(names ?? {})].some((known) => known.toLowerCase() === typed.toLowerCase()),
  )?.value;
}

function whyStray({ name, options }: Usage, stray: string): string {
  if (options.length === 0) return `/${name} takes nothing after its name.`;
  const meant = options.find((option) => choiceNamed(option, stray));
  if (meant) return `Name the option: /${name} ${meant.name}:${stray}`;
  return `"${stray}" is not an option of /${name}. It has ${options.map((option) => `${option.name}:`).join(' ')}`;
}

function whyUnknown(text: string, commands: readonly Command[]): string {
  const word = /^\s*\/(\S*)/.exec(text)?.[1]?.toLowerCase();
  if (word === undefined) return 'The bot cannot read messages. Type / to see its commands.';
  if (word === '') return 'Type the name of a command after the /.';
  const subcommands = usagesOf(commands).filter(({ command }) => command.name === word);
  if (subcommands.length > 0) return `Choose one of ${subcommands.map(({ name }) => `/${name}`).join(', ')}.`;
  const typos = ({ name }: Command): number => (name.startsWith(word) ? 0 : distance(name, word));
  const [nearest] = commands.filter((command) => typos(command) <= MAX_TYPOS).sort((a, b) => typos(a) - typos(b));
  return `There is no /${word}. ${nearest ? `Did you mean /${nearest.name}?` : 'Type / to see the commands.'}`;
}
