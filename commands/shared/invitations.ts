import { ApplicationCommandOptionType } from 'discord.js';
import type { CommandOption, CommandRequest, Handlers, Request } from '../../src/discord/command.js';
import { linkToMatch } from '../../src/discord/links.js';
import { playerOf } from '../../src/discord/people.js';
import type { InvitationMove } from '../../src/games/combat/invitation.js';
import { COMPUTER, FORGOTTEN, isPerson, type Player } from '../../src/games/players.js';
import type { Rules } from '../../src/games/rules.js';
import type { Match } from '../../src/matches/match.js';
import { gameOf } from '../../src/matches/stored-game.js';
import type { Translator } from '../../src/text/translator.js';
import type { InvitationArgs } from '../../src/views/combat/invitation.js';
import { gameIsOn } from '../../src/views/notices.js';
import type { Services } from '../command.js';
import { begin } from './begin.js';
import { moveHandler, submit } from './moves.js';
import { findOwnGame, moveToBottom } from './own-game.js';
import { resetPings } from './pings.js';

/** Whoever picked this recently, in the channel's newest message, is still watching it. */
const STILL_WATCHING_MS = 30_000;

export function opponentOption(t: Translator): CommandOption {
  return { type: ApplicationCommandOptionType.User, name: 'user', description: t('command.opponent') };
}

/** Invites whoever the `user` option names, unless the user has such a game to go back to. */
export async function sendInvitation(
  request: CommandRequest,
  services: Services,
  rules: Rules,
  stateFor: (guest: Player | null) => object,
): Promise<void> {
  const { interaction, reply, t } = request;
  const own = await findOwnGame(request, services, rules);
  if (own && !interaction.options.getUser('user')) return moveToBottom(request, services, own);
  if (own && !rules.outcome(own.state)) return refuseSecondGame(request, services, own);
  const guest = guestOf(request);
  if (typeof guest === 'string') return reply.privately({ content: t(`invitation.${guest}`) });
  await begin(request, services, { rules, state: stateFor(guest) });
}

export function invitationHandlers<State extends object>(
  rules: Rules<State, InvitationMove>,
): Handlers<InvitationArgs, Services> {
  return {
    async pick(request, services) {
      const { player: by, reply, args } = request;
      const after = (await submit(request, services, rules, { type: 'pick', by, fighter: args.value }))?.after;
      const [host, guest] = after ? rules.players(after.state).filter(isPerson) : [];
      if (!after || !host || !guest) return;
      if (by.id === guest.id) resetPings(services, host, guest);
      if (rules.stage(after.state) === 'inviting' || isBeingWatched(request)) return;
      await reply.answered;
      await reply.publicly(
        gameIsOn(services.translatorFor(after.language), [by.id === host.id ? guest : host], linkToMatch(after)),
      );
    },
    decline: moveHandler(rules, ({ player }) => ({ type: 'decline', by: player })),
    cancel: moveHandler(rules, ({ player }) => ({ type: 'cancel', by: player })),
    computer: moveHandler(rules, ({ player }) => ({ type: 'computer', by: player })),
  };
}

/** Whoever asks for a rematch is its host, and this is their guest. A forgotten one leaves the seat open. */
export function opponentOf(players: readonly Player[], asker: Player): Player | null {
  return players.find(({ id }) => id !== asker.id && id !== FORGOTTEN.id) ?? null;
}

/** Null for anyone. */
function guestOf({
  interaction,
  player,
  channel,
  isBotsChat,
  recipientIds,
  forcesPrivate,
}: CommandRequest): Player | null | `against-${'self' | 'bot' | 'absent' | 'outsider'}` {
  const user = interaction.options.getUser('user');
  if (!user) return isBotsChat || forcesPrivate ? COMPUTER : null;
  if (user.id === interaction.client.user.id) return COMPUTER;
  if (user.id === player.id) return 'against-self';
  if (user.bot) return 'against-bot';
  if (isBotsChat) return 'against-absent';
  if (channel.guildId === null)
    return recipientIds?.includes(user.id) === false ? 'against-outsider' : playerOf(user, null);
  const member = interaction.options.getMember('user');
  return member ? playerOf(user, member) : 'against-outsider';
}

async function refuseSecondGame(request: CommandRequest, services: Services, own: Match): Promise<void> {
  const { reply, t } = request;
  const { matches, repository, games } = services;
  if (await matches.running.checkPaused(own.id)) {
    await moveToBottom(request, services, own);
    await reply.answered;
  }
  const link = linkToMatch((await repository.find(own.id)) ?? own);
  await reply.privately({ content: t('refusal.already-playing', { game: gameOf(games, own).name(t), link }) });
}

function isBeingWatched({ reply: { clickedMessage, interaction }, lastMessageId }: Request): boolean {
  const pickedAt = clickedMessage?.editedTimestamp ?? 0;
  return clickedMessage?.id === lastMessageId && interaction.createdTimestamp - pickedAt < STILL_WATCHING_MS;
}
