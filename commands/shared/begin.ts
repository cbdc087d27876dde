import type { Press, Use } from '../../src/discord/command.js';
import type { Cause } from '../../src/discord/message-sync.js';
import { firstScreen } from '../../src/discord/screen.js';
import type { InvitationMove } from '../../src/games/duel/invitation.js';
import { type Game, isPlayer, type Player, peopleAmong } from '../../src/games/game.js';
import { type Denial, isDenial } from '../../src/matches/match.js';
import type { Draft } from '../../src/matches/matches.js';
import type { Services } from '../command.js';
import { deny } from './deny.js';
import { amend } from './moves.js';
import { mayPing } from './pings.js';

const AT_CAPACITY: Denial = { reason: 'at-capacity' };

/** A game that is about to begin, and its first state. */
export interface Opening {
  readonly game: Game;
  readonly state: object;
}

/** Begins a match in a new message, or tells the user why not. */
export async function begin(use: Use, services: Services, opening: Opening): Promise<void> {
  const result = services.isAtCapacity()
    ? AT_CAPACITY
    : await services.matches.start(draftOf(use, services, opening, 'post'));
  await (isDenial(result) ? deny(use, services, result) : withdrawOlderInvitations(use, services, opening));
}

/** Begins the one match that follows the ending which the control names. Only its players may, unless `mayBegin` says. */
export async function beginSequel<State extends object, Move>(
  press: Press,
  services: Services,
  game: Game<State, Move>,
  open: (state: State) => Opening,
  mayBegin = (state: State, player: Player): boolean => isPlayer(game.players(state), player),
): Promise<void> {
  if (services.isAtCapacity()) return deny(press, services, AT_CAPACITY);
  let opening: Opening | undefined;
  const change = await amend<State>(press, services, ({ state, sequelId, isExited }) => {
    if (!mayBegin(state, press.player)) return 'not-a-player';
    if (game.stage(state) !== 'over') return 'stale';
    if (sequelId) return 'moved-on';
    if (isExited) return 'over';
    opening = open(state);
    return { sequel: draftOf(press, services, opening, 'follow-up') };
  });
  if (change && opening) await withdrawOlderInvitations(press, services, opening);
}

/** A person has one open invitation in a server. */
async function withdrawOlderInvitations(
  { reply, player, place }: Use,
  { ledger, matches, games }: Services,
  opening: Opening,
): Promise<void> {
  if (opening.game.stage(opening.state) !== 'inviting') return;
  for (const { id, kind, state } of await ledger.openIn(place, 'server')) {
    const game: Game<object, InvitationMove> = games[kind];
    const isTheirs = game.stage(state) === 'inviting' && game.players(state)[0]?.id === player.id;
    if (isTheirs && BigInt(id) < BigInt(reply.interaction.id))
      await matches.submit(game, id, { type: 'cancel', by: player });
  }
}

/** Everyone else whom the first state names has been invited, and is pinged. */
function draftOf(
  { reply, place, player }: Use,
  services: Services,
  { game, state }: Opening,
  kind: 'post' | 'follow-up',
): Draft<Cause> {
  const { interaction } = reply;
  const invited = peopleAmong(game.players(state)).filter(({ id }) => id !== player.id);
  const pinged = invited.filter((guest) => mayPing(services, player, guest)).map(({ id }) => id);
  return {
    id: interaction.id,
    kind: game.kind,
    place,
    state,
    screen: firstScreen(interaction, kind === 'post' && !reply.isAnswered),
    cause: { kind, reply, pinged },
  };
}
