import type { Request } from '../../src/discord/command.js';
import { hasLiveToken } from '../../src/discord/stored-messages.js';
import type { Match } from '../../src/matches/match.js';
import type { Services } from '../command.js';

/**
 * For a click that makes no move. A player's brings a paused game back, and anyone's brings an ending that never
 * arrived. It spends the click's answer only if no token is left to edit with.
 */
export async function showAgainIfOutdated(
  { reply, player }: Request,
  { matches, repository, now }: Services,
  match: Match,
  reason?: string,
): Promise<void> {
  const { id, state } = match;
  const running = matches.running.get(id);
  if (running && !running.isPaused) return;
  const { stage, leaving } = repository.rulesOf(match);
  const mayBeOutdated = running !== undefined || reason === 'over' || reason === 'stale';
  if (stage(state) === 'over' ? !mayBeOutdated : !leaving(state, player)) return;
  if (hasLiveToken(match.messages, now())) return matches.refresh(id);
  await reply.acknowledge();
  await matches.refresh(id, { kind: 'click', reply });
}
