import type { Request } from '../../src/discord/command.js';
import type { Reply } from '../../src/discord/reply.js';
import type { FightStyle } from '../../src/games/combat/style.js';
import { DEFAULT_STYLE, PACES, ROUND_STYLES } from '../../src/games/combat/style.js';
import { optionNamed } from '../../src/games/lists.js';
import { remembered } from '../../src/games/remembered.js';
import { scopeOf } from '../../src/matches/match.js';
import type { Tables } from '../../src/store/schema.js';
import { selectSettings } from '../../src/store/settings.js';
import { languageFor } from '../../src/text/languages.js';
import type { Translator } from '../../src/text/translator.js';
import type { Services } from '../command.js';

type StoredSettings = Partial<Tables['settings']>;

const readFor = new WeakMap<Reply, Promise<StoredSettings>>();

/** Read once for each interaction. */
export function settingsOf({ reply, channel }: Request, { db }: Services): Promise<StoredSettings> {
  return remembered(readFor, reply, async () => (await selectSettings(db, scopeOf(channel))) ?? {});
}

export async function fightStyleIn(request: Request, services: Services): Promise<FightStyle> {
  return overridden(DEFAULT_STYLE, await settingsOf(request, services));
}

/** For what everyone sees: the language that the server has set for the bot, or for itself, or else the user's. */
export async function publicTranslator(request: Request, services: Services): Promise<Translator> {
  const { language: chosen } = await settingsOf(request, services);
  const language = languageFor(chosen) ?? languageFor(request.language);
  return language && !request.forcesPrivate ? services.translatorFor(language) : request.t;
}

export function overridden(
  style: FightStyle,
  { pace, rounds }: { pace?: string | null; rounds?: string | null },
): FightStyle {
  return {
    pace: optionNamed(PACES, pace) ?? style.pace,
    rounds: optionNamed(ROUND_STYLES, rounds) ?? style.rounds,
  };
}
