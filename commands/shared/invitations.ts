import { type APIApplicationCommandOption, ApplicationCommandOptionType } from 'discord.js';
import type { Invocation, Press } from '../../src/discord/command.js';
import { playerOf } from '../../src/discord/people.js';
import type { InvitationMove } from '../../src/games/duel/invitation.js';
import { FIGHTER_IDS, type FighterId } from '../../src/games/duel/roster.js';
import { COMPUTER, FORGOTTEN, type Game, type Player, peopleAmong } from '../../src/games/game.js';
import { optionNamed } from '../../src/games/lists.js';
import type { Match } from '../../src/matches/match.js';
import { acceptedPage } from '../../src/views/duel/invitation.js';
import { alreadyPlaying, type NoticeKey, notice } from '../../src/views/notices.js';
import type { Control, Services } from '../command.js';
import { begin } from './begin.js';
import { linkTo } from './links.js';
import { moveControl, submit } from './moves.js';
import { findOwnGame, moveToBottom } from './own-game.js';
import { resetPings } from './pings.js';

/** Whoever picked this recently, in the channel's newest message, is still watching it. */
const STILL_WATCHING_MS = 30_000;

export const OPPONENT_OPTION: APIApplicationCommandOption = {
  type: ApplicationCommandOptionType.User,
  name: 'user',
  description: 'Your opponent. Leave it out to let anyone accept, or name me to play the computer',
};

/** Invites whoever the `user` option names, unless the user has such a game to go back to. */
export async function sendInvitation(
  invocation: Invocation,
  services: Services,
  game: Game,
  stateFor: (guest: Player | null) => object,
): Promise<void> {
  const { interaction, reply } = invocation;
  const own = await findOwnGame(invocation, services, game);
  if (own && !interaction.options.getUser('user')) return moveToBottom(invocation, services, own);
  if (own && !game.outcome(own.state)) return refuseSecondGame(invocation, services, own);
  const guest = guestOf(invocation);
  if (typeof guest === 'string') return reply.privately(notice(guest));
  await begin(invocation, services, { game, state: stateFor(guest) });
}

export function invitationControls<State extends object>(game: Game<State, InvitationMove>): Record<string, Control> {
  return {
    async pick(press, services) {
      const by = press.player;
      const change = await submit(press, services, game, { type: 'pick', by, fighter: fighterIn(press) });
      if (!change) return;
      const { after } = change;
      const [host, guest] = peopleAmong(game.players(after.state));
      if (!host || !guest) return;
      if (by.id === guest.id) resetPings(services, host, guest);
      if (game.stage(after.state) === 'inviting' || isBeingWatched(press)) return;
      await press.reply.answered;
      await press.reply.publicly(acceptedPage(by.id === host.id ? guest : host, by, linkTo(after)));
    },
    decline: moveControl(game, ({ player }) => ({ type: 'decline', by: player })),
    cancel: moveControl(game, ({ player }) => ({ type: 'cancel', by: player })),
    computer: moveControl(game, ({ player }) => ({ type: 'computer', by: player })),
  };
}

/** Discord accepts only the values that a select offers. */
export function fighterIn({ value }: Press): FighterId {
  const fighter = optionNamed(FIGHTER_IDS, value);
  if (!fighter) throw new RangeError('A select sent a value that it does not offer');
  return fighter;
}

/** Whoever asks for a rematch is its host, and this is their guest. A forgotten one leaves the seat open. */
export function opponentOf(players: readonly Player[], asker: Player): Player | null {
  return players.find(({ id }) => id !== asker.id && id !== FORGOTTEN.id) ?? null;
}

/** Null for anyone. */
function guestOf({ interaction, player, place }: Invocation): Player | null | NoticeKey {
  const user = interaction.options.getUser('user');
  const isAloneWithBot = place.guildId === null;
  if (!user) return isAloneWithBot ? COMPUTER : null;
  if (user.id === interaction.client.user.id) return COMPUTER;
  if (user.id === player.id) return 'against-self';
  if (user.bot) return 'against-bot';
  if (isAloneWithBot) return 'against-absent';
  const member = interaction.options.getMember('user');
  return member ? playerOf(user, member) : 'against-outsider';
}

async function refuseSecondGame(invocation: Invocation, services: Services, own: Match): Promise<void> {
  const { reply } = invocation;
  const { matches, ledger } = services;
  if (await matches.running.checkPaused(own.id)) {
    await moveToBottom(invocation, services, own);
    await reply.answered;
  }
  await reply.privately(alreadyPlaying(own.kind, linkTo((await ledger.find(own.id)) ?? own)));
}

function isBeingWatched({ reply: { clickedMessage, interaction }, lastMessageId }: Press): boolean {
  const pickedAt = clickedMessage?.editedTimestamp ?? 0;
  return clickedMessage?.id === lastMessageId && interaction.createdTimestamp - pickedAt < STILL_WATCHING_MS;
}
