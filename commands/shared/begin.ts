import type { ControlRequest, Request } from '../../src/discord/command.js';
import { firstMessages } from '../../src/discord/message-list.js';
import type { PendingInteraction } from '../../src/discord/message-sync.js';
import { isPerson } from '../../src/games/players.js';
import type { Rules } from '../../src/games/rules.js';
import { isRefusal, type Refusal, scopeOf } from '../../src/matches/match.js';
import type { NewMatch } from '../../src/matches/matches.js';
import type { OfMatch, Services } from '../command.js';
import { changeMatch } from './moves.js';
import { mayPing } from './pings.js';
import { HAS_SEQUEL, refuse } from './refuse.js';

const AT_CAPACITY: Refusal = { kind: 'at-capacity' };

/** A game that is about to begin, and its first state. */
export interface Opening {
  readonly rules: Rules;
  readonly state: object;
  readonly isPrivate?: boolean;
}

/** Begins a match in a new message, or tells the user why not. */
export async function begin(request: Request, services: Services, opening: Opening): Promise<void> {
  const result = services.isAtCapacity()
    ? AT_CAPACITY
    : await services.matches.start(newMatch(request, services, opening, 'post'));
  await (isRefusal(result) ? refuse(request, services, result) : withdrawOlderInvitations(request, services, opening));
}

/** Begins the one match that follows the control's ending. `open` returns nothing if this user may not begin it. */
export async function beginSequel<State extends object, Move>(
  request: ControlRequest<OfMatch>,
  services: Services,
  rules: Rules<State, Move>,
  open: (state: State) => Opening | undefined,
): Promise<void> {
  if (services.isAtCapacity()) return refuse(request, services, AT_CAPACITY);
  let opening: Opening | undefined;
  const change = await changeMatch(request, services, rules, ({ state, sequelId, isExited, isPrivate }) => {
    if (rules.stage(state) !== 'over') return 'stale';
    opening = open(state);
    if (!opening) return 'not-a-player';
    if (sequelId) return HAS_SEQUEL;
    return isExited ? 'over' : { sequel: newMatch(request, services, { ...opening, isPrivate }, 'follow-up') };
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
): NewMatch<PendingInteraction> {
  const { interaction } = reply;
  const invited = rules.players(state).filter((other) => isPerson(other) && other.id !== player.id);
  const pinged = invited.filter((guest) => mayPing(services, player, guest)).map(({ id }) => id);
  return {
    id: interaction.id,
    kind: rules.kind,
    channel,
    state,
    language: t.language,
    isPrivate,
    messages: firstMessages(interaction, kind === 'post' && !reply.isAnswered),
    interaction: { kind, reply, pinged },
  };
}
