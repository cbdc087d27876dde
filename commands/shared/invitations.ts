import { type APIApplicationCommandOption, ApplicationCommandOptionType } from 'discord.js';
import type { Invocation, Press } from '../../src/discord/command.js';
import { playerOf } from '../../src/discord/people.js';
import type { InvitationMove } from '../../src/games/duel/invitation.js';
import { FIGHTER_IDS, type FighterId } from '../../src/games/duel/roster.js';
import { COMPUTER, FORGOTTEN, type Game, type Player } from '../../src/games/game.js';
import { optionNamed } from '../../src/games/lists.js';
import { pickConfirmation } from '../../src/views/duel/invitation.js';
import { notice } from '../../src/views/notices.js';
import type { Control, Services } from '../command.js';
import { begin } from './begin.js';
import { moveControl, submit } from './moves.js';

/** For one sender and one person challenged. */
export const PING_LIMIT = { uses: 1, windowMs: 10 * 60_000 } as const;

export const OPPONENT_OPTION: APIApplicationCommandOption = {
  type: ApplicationCommandOptionType.User,
  name: 'user',
  description: 'Your opponent. Leave it out to let anyone accept, or name me to play the computer',
};

/** Invites whoever the `user` option names. */
export async function sendInvitation(
  invocation: Invocation,
  services: Services,
  game: Game,
  stateFor: (guest: Player | null) => object,
): Promise<void> {
  const { interaction, reply, player } = invocation;
  const user = interaction.options.getUser('user');
  const isComputer = user?.id === interaction.client.user.id;
  if (user?.id === player.id) return reply.privately(notice('against-self'));
  if (user?.bot && !isComputer) return reply.privately(notice('against-bot'));
  const guest = isComputer ? COMPUTER : user && playerOf(user, interaction.options.getMember('user'));
  const pinged = guest && !isComputer && services.pings.take(`${player.id} ${guest.id}`) ? guest.id : undefined;
  await begin(invocation, services, { game, state: stateFor(guest), pinged });
}

export function invitationControls<State extends object>(game: Game<State, InvitationMove>): Record<string, Control> {
  return {
    pick: pickControl(game, ({ player }, fighter) => ({ type: 'pick' as const, by: player, fighter })),
    decline: moveControl(game, ({ player }) => ({ type: 'decline', by: player })),
    cancel: moveControl(game, ({ player }) => ({ type: 'cancel', by: player })),
    computer: moveControl(game, ({ player }) => ({ type: 'computer', by: player })),
  };
}

/** A secret select. The message never shows the pick, so it is confirmed in private. */
export function pickControl<State extends object, Move>(
  game: Game<State, Move>,
  moveOf: (press: Press, fighter: FighterId) => NoInfer<Move>,
): Control {
  return async (press, services) => {
    const fighter = optionNamed(FIGHTER_IDS, press.value);
    if (!fighter) return press.reply.privately(notice('unknown-control'));
    if (await submit(press, services, game, moveOf(press, fighter)))
      await press.reply.privately(pickConfirmation(fighter));
  };
}

/** Whoever asks for a rematch is its host, and this is their guest. A forgotten one leaves the seat open. */
export function opponentOf(players: readonly Player[], asker: Player): Player | null {
  return players.find(({ id }) => id !== asker.id && id !== FORGOTTEN.id) ?? null;
}
