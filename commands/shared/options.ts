import { type APIApplicationCommandStringOption, ApplicationCommandOptionType } from 'discord.js';

export function choiceOption(
  name: string,
  description: string,
  values: readonly string[],
): APIApplicationCommandStringOption & { autocomplete?: false } {
  return {
    type: ApplicationCommandOptionType.String,
    name,
    description,
    choices: values.map((value) => ({ name: value, value })),
  };
}
