import { channelLink, messageLink } from 'discord.js';
import type { Press, Use } from '../../src/discord/command.js';
import { firstScreen, lastMessageId } from '../../src/discord/screen.js';
import type { Cause } from '../../src/discord/writer.js';
import type { InvitationMove } from '../../src/games/duel/invitation.js';
import { type CommonMove, type Game, isPlayer } from '../../src/games/game.js';
import type { Denial, Match } from '../../src/matches/match.js';
import type { Draft } from '../../src/matches/matches.js';
import { channelHeld, notice } from '../../src/views/notices.js';
import type { Control, Services } from '../command.js';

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

/**
 * Makes a move in the match that the control's first argument names, or tells the user why not. True if it was taken.
 * A `sequel` begins in a new message, in the same transaction.
 */
export async function submit<State extends object, Move>(
  press: Press,
  services: Services,
  game: Game<State, Move>,
  move: Move | CommonMove,
  sequel?: (state: State) => Opening,
): Promise<boolean> {
  const { reply, args } = press;
  let opening: Opening | undefined;
  const draftSequel =
    sequel &&
    ((state: State): Draft<Cause> => {
      opening = sequel(state);
      return draftOf(press, opening, false);
    });
  const submission = { clickId: reply.interaction.id, cause: { click: reply }, sequel: draftSequel };
  const denial =
    sequel && services.isAtCapacity()
      ? AT_CAPACITY
      : await services.matches.submit(game, args[0] ?? '', move, submission);
  if (denial) await deny(press, services, denial);
  else if (opening) await withdrawOlderInvitations(press, services, opening);
  return !denial;
}

/** A control that does nothing but make a move. */
export function moveControl<State extends object, Move>(
  game: Game<State, Move>,
  moveOf: (press: Press) => NoInfer<Move> | CommonMove,
): Control {
  return async (press, services) => void (await submit(press, services, game, moveOf(press)));
}

/** The state of the match that the control names. If it is no longer stored, the user is told. */
export async function stateOf<State extends object, Move>(
  press: Press,
  services: Services,
  game: Game<State, Move>,
): Promise<State | undefined> {
  const match = await services.ledger.find(press.args[0] ?? '');
  if (match?.kind === game.kind) return match.state as State;
  await deny(press, services, { reason: 'not-stored' });
  return undefined;
}

/** For a control that makes no move but may be the only one enabled: it revives a game whose message fell behind. */
export function reviving(control: Control): Control {
  return async (press, services) => {
    const matchId = press.args[0] ?? '';
    if (!services.matches.isLive(matchId)) await services.matches.refresh(matchId, { click: press.reply });
    await control(press, services);
  };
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

export async function deny({ reply }: Use, { matches, games }: Services, denial: Denial): Promise<void> {
  if (denial.reason === 'duplicate') return reply.drop();
  const match = 'match' in denial ? denial.match : undefined;
  if (match && reply.clickedMessage) {
    const isOver = games[match.kind].stage(match.state) === 'over';
    const mayBeOutdated = isOver ? denial.reason === 'over' || denial.reason === 'stale' : !matches.isLive(match.id);
    if (mayBeOutdated || reply.interaction.isStringSelectMenu()) {
      await matches.refresh(match.id, { click: reply });
    }
  }
  await reply.privately(
    denial.reason === 'channel-held' ? channelHeld(denial.holder.kind, linkTo(denial.holder)) : notice(denial.reason),
  );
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

function linkTo({ place, screen }: Match): string {
  const messageId = lastMessageId(screen);
  const guildId = place.guildId ?? '@me';
  return messageId ? messageLink(place.channelId, messageId, guildId) : channelLink(place.channelId, guildId);
}
