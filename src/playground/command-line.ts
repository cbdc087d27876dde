import { USERS } from './cast.js';
import type { Completion } from './protocol.js';
import { type Command, type Option, type Usage, usagesOf } from './stand-in/command-list.js';
import type { Options } from './stand-in/command-use.js';
import { BOT } from './stand-in/wire.js';
import type { User } from './stand-in/world.js';

const USER_OPTION = 6;
const PEOPLE = [...USERS, BOT];

export interface CommandLine {
  readonly command: Usage;
  readonly values: Readonly<Record<string, string>>;
  /** The option that is being typed, and all the text before its value. */
  readonly last: { readonly option: Option; readonly before: string } | undefined;
}

/** Reads `/duel vampire medusa seed:7`. As in Discord, loose text fills a required or an only option, and no other. */
export function parseLine(text: string, commands: readonly Command[]): CommandLine {
  const [, name = '', rest = ''] = /^\s*\/(\S*)(.*)$/s.exec(text) ?? [];
  const command = usagesOf(commands).find((known) => known.name === name.toLowerCase());
  if (!command) throw new Error('The bot cannot read messages. Type / to see its commands.');
  const { options = [] } = command;
  const labels =
    options.length === 0
      ? []
      : [...rest.matchAll(new RegExp(`\\s(${options.map((option) => option.name).join('|')}):`, 'gi'))];
  const takesLooseText = options[0]?.required || options.length === 1;
  const parts = [
    { option: takesLooseText ? options[0] : undefined, from: 0, to: labels[0]?.index },
    ...labels.map((label, index) => ({
      option: options.find((option) => option.name === label[1]?.toLowerCase()),
      from: label.index + label[0].length,
      to: labels[index + 1]?.index,
    })),
  ];
  const entries = parts
    .map(({ option, from, to }) => [option?.name, rest.slice(from, to).trim()])
    .filter(([key, value]) => key && value);
  const { option, from = 0 } = parts.at(-1) ?? {};
  return {
    command,
    values: Object.fromEntries(entries),
    last: option && { option, before: `/${command.name}${rest.slice(0, from) || ' '}` },
  };
}

export function optionsOf({ command, values }: CommandLine): Options {
  const isUser = (name: string): boolean =>
    command.options?.find((option) => option.name === name)?.type === USER_OPTION;
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, isUser(name) ? personNamed(value) : value]),
  );
}

export function commandsStarting(text: string, commands: readonly Command[]): Completion[] {
  return commands
    .filter(({ name }) => `/${name}`.startsWith(text.trim().toLowerCase()))
    .map(({ name, description }) => ({ label: `/${name}`, detail: description, text: `/${name} ` }));
}

/** What the client offers by itself: people, fixed choices, and the options not yet used. */
export function fixedCompletions(text: string, { command, values, last }: CommandLine): Completion[] {
  const typed = (last && values[last.option.name]?.toLowerCase().replace('@', '')) ?? '';
  const offered =
    last?.option.type === USER_OPTION
      ? PEOPLE.map(({ name }) => `@${name}`)
      : (last?.option.choices?.map(({ value }) => value) ?? []);
  const unused = command.options?.filter((option) => option !== last?.option && !values[option.name]) ?? [];
  return [
    ...offered
      .filter((value) => value.toLowerCase().includes(typed))
      .map((label) => ({ label, text: `${last?.before}${label}` })),
    ...unused.map(({ name, description }) => ({
      label: `${name}:`,
      detail: description,
      text: `${text.trimEnd()} ${name}:`,
    })),
  ];
}

function personNamed(typed: string): User {
  const person = PEOPLE.find(({ name }) => name.toLowerCase().startsWith(typed.replace('@', '').toLowerCase()));
  if (!person)
    throw new Error(`Nobody here is called ${typed}. Try ${PEOPLE.map(({ name }) => `@${name}`).join(', ')}.`);
  return person;
}
