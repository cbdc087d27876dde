import type { Request } from '../../src/discord/command.js';
import { linkToMatch } from '../../src/discord/links.js';
import { isPlayer } from '../../src/games/players.js';
import type { Rules } from '../../src/games/rules.js';
import { isRefusal, type Match } from '../../src/matches/match.js';
import type { Services } from '../command.js';
import { refuse } from './refuse.js';

/**
 * The game that this user's command is about: one that they are still playing in this channel, or one of theirs that
 * is paused here or in a thread of it, perhaps with only its result left to show.
 */
export async function findOwnGame(
  { player, channel }: Request,
  { repository, matches }: Services,
  rules: Rules,
): Promise<Match | undefined> {
  const open = (await repository.openIn(channel, player.id)).filter(({ kind }) => kind === rules.kind);
  const atStake = open.filter(({ state }) => rules.leaving(state, player) === 'forfeit');
  const lobbies = open.filter(({ state }) => rules.stage(state) === 'gathering' && rules.leaving(state, player));
  const decided = open.filter(({ state }) => rules.outcome(state) && isPlayer(rules.players(state), player));
  for (const match of [...atStake, ...lobbies, ...decided]) {
    const isPlayingHere = match.channel.id === channel.id && !decided.includes(match);
    if (isPlayingHere || (await matches.running.checkPaused(match.id))) return match;
  }
  return undefined;
}

/** Shows the match in a new message at the bottom of the user's channel, and deletes the old one. */
export async function moveToBottom(request: Request, services: Services, match: Match): Promise<void> {
  const { reply, channel, forcesPrivate, t } = request;
  // In a rolling deploy, the other process may have begun it from this very command.
  if (match.id === reply.interaction.id) return reply.drop();
  if (forcesPrivate && !match.isPrivate)
    return reply.privately({ content: t('private.stays', { link: linkToMatch(match) }) });
  const source = { clickId: reply.interaction.id, interaction: { kind: 'post', reply } } as const;
  const result = await services.matches.update(
    services.repository.rulesOf(match),
    match.id,
    () => ({ channel }),
    source,
  );
  if (isRefusal(result)) await refuse(request, services, result);
}
