import type { Use } from '../../src/discord/command.js';
import { hasLiveToken } from '../../src/discord/screen.js';
import { itemAt } from '../../src/games/lists.js';
import type { Denial, Match } from '../../src/matches/match.js';
import { channelHeld, notice, sequelBegun } from '../../src/views/notices.js';
import type { Page } from '../../src/views/page.js';
import { confirmLeaving } from '../../src/views/stop.js';
import type { Services } from '../command.js';
import { linkTo } from './links.js';

/** Tells the user why nothing changed. That is the interaction's own answer, since a channel has few follow-ups. */
export async function deny(use: Use, services: Services, denial: Denial): Promise<void> {
  const { reply } = use;
  if (denial.reason === 'duplicate') return reply.drop();
  const clicked = reply.clickedMessage && 'match' in denial ? denial.match : undefined;
  if (clicked && denial.reason !== 'moved-on') await showAgainIfOutdated(use, services, clicked, denial.reason);
  const page = await explanationOf(use, services, denial);
  await (page ? reply.privately(page) : reply.acknowledge());
  // A select stays on its choice until its message is sent again.
  if (clicked && reply.interaction.isStringSelectMenu()) services.matches.running.get(clicked.id)?.display.resend();
}

/**
 * For a click that makes no move. A player's brings a paused game back, and anyone's brings an ending that never
 * arrived. It spends the click's answer only if no token is left to edit with.
 */
export async function showAgainIfOutdated(
  { reply, player }: Use,
  { matches, games, now }: Services,
  { id, kind, state, screen }: Match,
  refusal?: Denial['reason'],
): Promise<void> {
  if (matches.running.isLive(id)) return;
  const game = games[kind];
  const isOver = game.stage(state) === 'over';
  const usedOldControls = refusal === 'over' || refusal === 'stale';
  if (isOver ? !usedOldControls && !matches.running.get(id) : !game.leaving(state, player)) return;
  if (hasLiveToken(screen, now())) return matches.refresh(id);
  await reply.acknowledge();
  await matches.refresh(id, { kind: 'click', reply });
}

/** Undefined for the second of two taps, which needs no word. */
async function explanationOf({ player }: Use, { ledger, games }: Services, denial: Denial): Promise<Page | undefined> {
  switch (denial.reason) {
    case 'duplicate':
      return undefined;
    case 'held':
      return channelHeld(itemAt(denial.holders, 0).kind, linkTo(itemAt(denial.holders, 0)));
    case 'unconfirmed':
      return confirmLeaving(denial.match.kind, denial.match.id);
    case 'moved-on': {
      const sequel = await ledger.find(denial.match.sequelId ?? '');
      const stage = sequel ? games[sequel.kind].stage(sequel.state) : 'over';
      if (!sequel || stage === 'over') return notice('over');
      const isTheirs = games[sequel.kind].players(sequel.state)[0]?.id === player.id;
      return isTheirs ? undefined : sequelBegun(stage, linkTo(sequel));
    }
    default:
      return notice(denial.reason);
  }
}
