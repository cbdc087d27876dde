import type { Invocation, Use } from '../../src/discord/command.js';
import { duel, startExhibition } from '../../src/games/duel/duel.js';
import { boutOf, type Choice, parseFighters } from '../../src/games/duel/names.js';
import type { Pair } from '../../src/games/lists.js';
import { explainProblem, withoutLabel } from '../../src/views/duel/names.js';
import { escaped } from '../../src/views/text.js';
import type { Services } from '../command.js';
import { begin } from './begin.js';
import { showingIn } from './showing.js';

/** What the `fighters` option names. If it cannot be read, the user is told. */
export async function namedFighters({ interaction, reply }: Invocation): Promise<Choice[] | undefined> {
  const parsed = parseFighters(withoutLabel(interaction.options.getString('fighters') ?? ''));
  if (Array.isArray(parsed)) return parsed;
  await reply.privately({ content: explainProblem(parsed, escaped) });
  return undefined;
}

export async function beginExhibition(
  use: Use,
  services: Services,
  choices: Pair<Choice>,
  seed = services.makeSeed(),
): Promise<void> {
  const state = startExhibition(use.player, boutOf(choices, seed), await showingIn(use.place, services));
  await begin(use, services, { game: duel, state });
}
