import * as z from 'zod';
import { areDistinct, text } from './limits.js';
import { LOCALES } from './locales.js';

/** What Discord accepts as an application's commands. */

export const OPTION_TYPES = { subcommand: 1, user: 6 } as const;
export const COMMAND_TYPES = { slash: 1, entryPoint: 4 } as const;
const MAX_CHARACTERS = 8000;

const name = z.string().regex(/^[-_a-z0-9]{1,32}$/);
const localizations = z.partialRecord(z.enum(LOCALES), text(100)).nullish();
const described = { name, description: text(100), description_localizations: localizations };

const valueOption = z.object({
  ...described,
  type: z.int().min(3).max(11),
  required: z.boolean().optional(),
  autocomplete: z.boolean().optional(),
  max_length: z.int().min(1).max(6000).optional(),
  choices: z
    .array(z.object({ name: text(100), name_localizations: localizations, value: text(100) }))
    .max(25)
    .optional(),
});

const valueOptions = z
  .array(
    valueOption.refine(({ choices, autocomplete }) => !(choices && autocomplete), 'choices and autocomplete together'),
  )
  .max(25)
  .refine(
    (options) => options.every(({ required }, index) => !required || index === 0 || options[index - 1]?.required),
    'required options come first',
  );

const subcommand = z.object({
  ...described,
  type: z.literal(OPTION_TYPES.subcommand),
  options: valueOptions.optional(),
});

const command = z.object({
  ...described,
  type: z.literal(Object.values(COMMAND_TYPES)).default(COMMAND_TYPES.slash),
  handler: z.literal([1, 2]).optional(),
  options: z
    .union([valueOptions, z.array(subcommand).max(25)])
    .refine((options) => areDistinct(options.map((option) => option.name)), 'an option name is repeated')
    .optional(),
  default_member_permissions: z.string().nullable().default(null),
  contexts: z.array(z.literal([0, 1, 2])).optional(),
  integration_types: z.array(z.literal([0, 1])).optional(),
});

export const commandsBody = z
  .array(command.refine((one) => sizeOf(one) <= MAX_CHARACTERS, `over ${MAX_CHARACTERS} characters in one command`))
  .max(100)
  .refine((commands) => areDistinct(commands.map((one) => one.name)), 'a command name is repeated');

export type Command = z.infer<typeof command>;
export type Option = z.infer<typeof valueOption>;
export type Localizations = z.infer<typeof localizations>;
type Subcommand = z.infer<typeof subcommand>;

/** Something that a person can send: a command, or one of its subcommands. */
export interface Usage<Registered extends Command = Command> {
  /** As it is typed: `duel`, or `manage remove`. */
  readonly name: string;
  readonly command: Registered;
  readonly subcommand: string | undefined;
  readonly description: string;
  readonly descriptions: Localizations;
  readonly options: readonly Option[];
}

export function usagesOf<Registered extends Command>(commands: readonly Registered[]): Usage<Registered>[] {
  return commands.flatMap((one) => {
    const all: readonly (Option | Subcommand)[] = one.options ?? [];
    const subcommands = all.filter(isSubcommand);
    const usage = (source: Command | Subcommand, options: readonly Option[]): Usage<Registered> => ({
      name: source === one ? one.name : `${one.name} ${source.name}`,
      command: one,
      subcommand: source === one ? undefined : source.name,
      description: source.description,
      descriptions: source.description_localizations,
      options,
    });
    if (subcommands.length === 0) return [usage(one, all)];
    return subcommands.map((inner) => usage(inner, inner.options ?? []));
  });
}

export function withoutLocalizations(commands: object): object {
  return JSON.parse(JSON.stringify(commands, (key, value) => (key.endsWith('_localizations') ? undefined : value)));
}

function isSubcommand(option: Option | Subcommand): option is Subcommand {
  return option.type === OPTION_TYPES.subcommand;
}

interface Counted {
  readonly name: string;
  readonly name_localizations?: Localizations;
  readonly description?: string;
  readonly description_localizations?: Localizations;
  readonly value?: string;
  readonly options?: readonly Counted[] | undefined;
  readonly choices?: readonly Counted[] | undefined;
}

/** Of each name and description, Discord counts only the longest translation. */
function sizeOf(part: Counted): number {
  const longest = (original: string, translations: Localizations): number =>
    Math.max(...[original, ...Object.values(translations ?? {})].map(({ length }) => length));
  const own =
    longest(part.name, part.name_localizations) +
    longest(part.description ?? '', part.description_localizations) +
    (part.value?.length ?? 0);
  return [...(part.options ?? []), ...(part.choices ?? [])].reduce((sum, inner) => sum + sizeOf(inner), own);
}
