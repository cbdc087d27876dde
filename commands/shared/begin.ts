import type { ControlRequest, Request } from '../../src/discord/command.js';
import type { PendingInteraction } from '../../src/discord/message-sync.js';
import { firstMessages } from '../../src/discord/stored-messages.js';
import { isPerson, isRanked } from '../../src/games/players.js';
import type { Rules } from '../../src/games/rules.js';
import type { Match } from '../../src/matches/match.js';
import { isOfKind, isRefusal, type Refusal, scopeOf } from '../../src/matches/match.js';
import type { NewMatch } from '../../src/matches/update.js';
import type { Translator } from '../../src/text/translator.js';
import type { OfMatch, Services } from '../command.js';
import { changeMatch } from './moves.js';
import { mayPing } from './pings.js';
import { HAS_SEQUEL, refuse } from './refuse.js';
import { publicTranslator } from './settings.js';

const AT_CAPACITY: Refusal = { kind: 'at-capacity' };

/** A game that is about to begin, and its first state. */
export interface Opening {
  readonly rules: Rules;
  readonly state: object;
  readonly isPrivate?: boolean;
}

/** Begins a match in a new message, or tells the user why not. */
export async function begin(request: Request, services: Services, wanted: Opening): Promise<void> {
  const { reply, forcesPrivate, t } = request;
  const opening = { ...wanted, isPrivate: wanted.isPrivate ?? forcesPrivate };
  if (forcesPrivate && needsOthers(opening)) return reply.privately({ content: t('private.needs-others') });
  const result = services.isAtCapacity()
    ? AT_CAPACITY
    : await services.matches.start(
        newMatch(request, services, opening, 'post', await publicTranslator(request, services)),
      );
  if (isRefusal(result)) return refuse(request, services, result);
  await withdrawOlderInvitations(request, services, opening);
  await reply.answered;
  if (forcesPrivate || reply.wasMadePrivate) await explainPrivacy(request, services, opening, result.after);
}

function needsOthers({ rules, state }: Opening): boolean {
  return rules.stage(state) === 'inviting' && isRanked(rules.players(state));
}

/** Permissions do not always tell that a message will be private, so a match may have begun as if it were not. */
async function explainPrivacy(
  { reply, t }: Request,
  services: Services,
  opening: Opening,
  match: Match,
): Promise<void> {
  const { rules, state } = opening;
  if (needsOthers(opening)) {
    await services.matches.submit(rules, match.id, { type: 'abandon' });
    return reply.privately({ content: t('private.needs-others') });
  }
  await services.repository.releaseHolds(match);
  if (rules.stage(state) === 'gathering') await reply.privately({ content: t('private.computers-only') });
}

/** Begins the one match that follows the control's ending. `open` returns nothing if this user may not begin it. */
export async function beginSequel<State extends object, Move>(
  request: ControlRequest<OfMatch>,
  services: Services,
  rules: Rules<State, Move>,
  open: (state: State) => Opening | undefined,
): Promise<void> {
  if (services.isAtCapacity()) return refuse(request, services, AT_CAPACITY);
  const ending = request.forcesPrivate ? await services.repository.find(request.args.match) : undefined;
  const ownGame =
    isOfKind(ending, rules) && !ending.isPrivate && rules.stage(ending.state) === 'over' && open(ending.state);
  // A game that only this user can see must not use up everyone's Play again.
  if (ownGame) return begin(request, services, ownGame);
  const t = await publicTranslator(request, services);
  let opening: Opening | undefined;
  const change = await changeMatch(request, services, rules, ({ state, sequelId, isExited, isPrivate }) => {
    if (rules.stage(state) !== 'over') return 'stale';
    opening = open(state);
    if (!opening) return 'not-a-player';
    if (sequelId) return HAS_SEQUEL;
    return isExited ? 'over' : { sequel: newMatch(request, services, { ...opening, isPrivate }, 'follow-up', t) };
  });
  if (change && opening) await withdrawOlderInvitations(request, services, opening);
}

/** A person has one open invitation in a server. Its sender is its first player, and leaving it cancels it. */
async function withdrawOlderInvitations(
  { reply, player, channel }: Request,
  { repository, matches }: Services,
  opening: Opening,
): Promise<void> {
  if (opening.rules.stage(opening.state) !== 'inviting') return;
  for (const match of await repository.openOf(player.id)) {
    if (scopeOf(match.channel) !== scopeOf(channel) || BigInt(match.id) >= BigInt(reply.interaction.id)) continue;
    const rules = repository.rulesOf(match);
    const isTheirInvitation = (state: object): boolean =>
      rules.stage(state) === 'inviting' && rules.players(state)[0]?.id === player.id;
    if (isTheirInvitation(match.state))
      await matches.update(rules, match.id, ({ state }) =>
        isTheirInvitation(state) ? matches.play(rules, state, { type: 'leave', by: player }) : 'stale',
      );
  }
}

/** Everyone else whom the first state names has been invited, and is pinged. */
function newMatch(
  { reply, channel, player, t }: Request,
  services: Services,
  { rules, state, isPrivate = false }: Opening,
  kind: 'post' | 'follow-up',
  publicT: Translator,
): NewMatch<PendingInteraction> {
  const { interaction } = reply;
  const invited = rules.players(state).filter((other) => isPerson(other) && other.id !== player.id);
  const pinged = invited.filter((guest) => mayPing(services, player, guest)).map(({ id }) => id);
  return {
    id: interaction.id,
    kind: rules.kind,
    channel,
    state,
    language: (isPrivate ? t : publicT).language,
    isPrivate,
    messages: firstMessages(interaction, kind === 'post' && !reply.isAnswered),
    interaction: { kind, reply, pinged },
  };
}
