import type { Press, Use } from '../../src/discord/command.js';
import { firstScreen } from '../../src/discord/screen.js';
import type { Cause } from '../../src/discord/writer.js';
import type { InvitationMove } from '../../src/games/duel/invitation.js';
import { type Game, isPlayer } from '../../src/games/game.js';
import type { Denial } from '../../src/matches/match.js';
import type { Draft } from '../../src/matches/matches.js';
import type { Services } from '../command.js';
import { deny } from './deny.js';
import { submit } from './moves.js';

const AT_CAPACITY: Denial = { reason: 'at-capacity' };

/** A game that is about to begin, and its first state. */
export interface Opening {
  readonly game: Game;
  readonly state: object;
  readonly pinged?: string | undefined;
}

/** Begins a match in a new message, or tells the user why not. */
export async function begin(use: Use, services: Services, opening: Opening): Promise<void> {
  const denial = services.isAtCapacity()
    ? AT_CAPACITY
    : await services.matches.start(draftOf(use, opening, !use.reply.isAnswered));
  await (denial ? deny(use, services, denial) : withdrawOlderInvitations(use, services, opening));
}

/** Makes a move that closes the match which the control names, and begins its sequel in the same transaction. */
export async function beginSequel<State extends object, Move>(
  press: Press,
  services: Services,
  game: Game<State, Move>,
  move: Move,
  open: (state: State) => Opening,
): Promise<void> {
  if (services.isAtCapacity()) return deny(press, services, AT_CAPACITY);
  let opening: Opening | undefined;
  const isTaken = await submit(press, services, game, move, (state) => {
    opening = open(state);
    return draftOf(press, opening, false);
  });
  if (isTaken && opening) await withdrawOlderInvitations(press, services, opening);
}

/** Brings a game that the user is in to the bottom of the channel. False if they are in none. */
export async function bringDown(
  { reply, player, place }: Use,
  { ledger, matches }: Services,
  game: Game,
): Promise<boolean> {
  const theirs = (await ledger.unfinished(place, 'channel')).filter(
    ({ kind, state }) =>
      kind === game.kind && game.stage(state) !== 'inviting' && isPlayer(game.players(state), player),
  );
  const match = theirs.find(({ state }) => game.stage(state) === 'playing') ?? theirs[0];
  return match !== undefined && !(await matches.refresh(match.id, { post: reply }));
}

/** A person has one open invitation in a server. */
async function withdrawOlderInvitations(
  { reply, player, place }: Use,
  { ledger, matches, games }: Services,
  opening: Opening,
): Promise<void> {
  if (opening.game.stage(opening.state) !== 'inviting') return;
  for (const { id, kind, state } of await ledger.unfinished(place, 'server')) {
    const game: Game<object, InvitationMove> = games[kind];
    const isTheirs = game.stage(state) === 'inviting' && game.players(state)[0]?.id === player.id;
    if (isTheirs && BigInt(id) < BigInt(reply.interaction.id))
      await matches.submit(game, id, { type: 'cancel', by: player });
  }
}

function draftOf({ reply, place }: Use, { game, state, pinged }: Opening, willAnswer: boolean): Draft<Cause> {
  const { interaction } = reply;
  return {
    id: interaction.id,
    kind: game.kind,
    place,
    state,
    screen: firstScreen(interaction, willAnswer),
    cause: { post: reply, pinged },
  };
}
