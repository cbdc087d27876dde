import type { CommandRequest, Request } from '../../src/discord/command.js';
import { boutOf, type Choice } from '../../src/games/combat/names.js';
import { duel, startExhibition } from '../../src/games/duel/duel.js';
import type { Pair } from '../../src/games/sides.js';
import { explainProblem, withoutLabel } from '../../src/views/combat/names.js';
import { readFighters } from '../../src/views/combat/vocabulary.js';
import { escaped } from '../../src/views/user-text.js';
import type { Services } from '../command.js';
import { begin } from './begin.js';
import { fightStyleIn } from './settings.js';

/** What the `fighters` option names. If it cannot be read, the user is told. */
export async function namedFighters({ interaction, reply, t }: CommandRequest): Promise<Choice[] | undefined> {
  const parsed = readFighters(withoutLabel(t, interaction.options.getString('fighters') ?? ''));
  if (Array.isArray(parsed)) return parsed;
  await reply.privately({ content: explainProblem(t, parsed, escaped) });
  return undefined;
}

export async function beginExhibition(
  request: Request,
  services: Services,
  choices: Pair<Choice>,
  seed = services.makeSeed(),
): Promise<void> {
  const state = startExhibition(request.player, boutOf(choices, seed), await fightStyleIn(request, services));
  await begin(request, services, { rules: duel, state });
}
