import {
  type APIApplication,
  ApplicationIntegrationType,
  InteractionContextType,
  Locale,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import { itemAt } from '../games/lists.js';
import { languageFor } from '../text/languages.js';
import type { Translator } from '../text/translator.js';
import { ENGLISH, excerptTranslator } from '../text/translator.js';
import type { SlashCommand } from './command.js';

export type CommandList = readonly RESTPostAPIChatInputApplicationCommandsJSONBody[];

/** A command, or one of its options. */
interface Described {
  readonly description: string;
  readonly options?: readonly Described[] | undefined;
}

export function allowsUserInstalls({ integration_types_config: enabled }: APIApplication): boolean {
  return enabled?.[ApplicationIntegrationType.UserInstall] !== undefined;
}

/** What Discord is told: each command, in every language, for the kinds of install that the application allows. */
export function commandList<Services>(
  commands: readonly SlashCommand<Services>[],
  english: Translator,
  application: APIApplication,
): CommandList {
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  const { Guild, BotDM, PrivateChannel } = InteractionContextType;
  const enabled = application.integration_types_config ?? { [GuildInstall]: {} };
  const locales = Object.values(Locale).flatMap((locale) => {
    const language = languageFor(locale) ?? ENGLISH;
    return language === ENGLISH ? [] : [[locale, excerptTranslator(language, english)] as const];
  });
  return commands.map(({ name, describe }) => ({
    name,
    contexts: allowsUserInstalls(application) ? [Guild, BotDM, PrivateChannel] : [Guild, BotDM],
    integration_types: [GuildInstall, UserInstall].filter((type) => enabled[type]),
    ...withTranslations(
      describe(english),
      locales.map(([locale, t]) => [locale, describe(t)]),
    ),
  }));
}

function withTranslations<Part extends Described>(part: Part, translations: readonly [Locale, Described][]): Part {
  const options = part.options?.map((option, index) =>
    withTranslations(
      option,
      translations.map(([locale, { options = [] }]) => [locale, itemAt(options, index)]),
    ),
  );
  const descriptions = translations.map(([locale, { description }]) => [locale, description]);
  return { ...part, ...(options && { options }), description_localizations: Object.fromEntries(descriptions) };
}
