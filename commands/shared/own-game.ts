import type { Use } from '../../src/discord/command.js';
import { type Game, isPlayer } from '../../src/games/game.js';
import { isDenial, type Match } from '../../src/matches/match.js';
import type { Services } from '../command.js';
import { deny } from './deny.js';

/**
 * The game that this user's command is about: one that they are still playing in this channel, or one of theirs that
 * is paused here or in a thread of it, perhaps with only its result left to show.
 */
export async function findOwnGame(
  { player, place }: Use,
  { ledger, matches }: Services,
  game: Game,
): Promise<Match | undefined> {
  const open = (await ledger.openIn(place, 'channel')).filter(({ kind }) => kind === game.kind);
  const atStake = open.filter(({ state }) => game.leaving(state, player) === 'forfeit');
  const lobbies = open.filter(({ state }) => game.stage(state) === 'gathering' && game.leaving(state, player));
  const decided = open.filter(({ state }) => game.outcome(state) && isPlayer(game.players(state), player));
  for (const match of [...atStake, ...lobbies, ...decided]) {
    const isPlayingHere = match.place.channelId === place.channelId && !decided.includes(match);
    if (isPlayingHere || (await matches.running.checkPaused(match.id))) return match;
  }
  return undefined;
}

/** Shows the match in a new message at the bottom of the user's channel, and deletes the old one. */
export async function moveToBottom(use: Use, services: Services, match: Match): Promise<void> {
  const { reply, place } = use;
  const submission = { clickId: reply.interaction.id, cause: { kind: 'post', reply } } as const;
  const result = await services.matches.amend(match.id, () => ({ place }), submission);
  if (isDenial(result)) await deny(use, services, result);
}
