import type { Request } from '../../src/discord/command.js';
import { linkToMatch } from '../../src/discord/links.js';
import { itemAt, optionNamed } from '../../src/games/lists.js';
import { COMMON_REASONS } from '../../src/games/rules.js';
import type { Match, Refusal } from '../../src/matches/match.js';
import { gameOf } from '../../src/matches/stored-game.js';
import type { Page } from '../../src/views/page.js';
import { confirmLeaving } from '../../src/views/stop.js';
import type { Services } from '../command.js';
import { leavingCostOf } from '../game.js';
import { showAgainIfOutdated } from './show-again.js';

/** Leaving would cost a loss, and has not been confirmed. */
export const UNCONFIRMED = 'unconfirmed';
/** Someone has already begun the next game from this ending. */
export const HAS_SEQUEL = 'has-sequel';

/** Tells the user why nothing changed. That is the interaction's own answer, since a channel has few follow-ups. */
export async function refuse(request: Request, services: Services, refusal: Refusal): Promise<void> {
  const { reply } = request;
  if (refusal.kind === 'duplicate') return reply.drop();
  const clicked = reply.clickedMessage && refusal.match;
  const reason = refusal.kind === 'judged' ? refusal.reason : undefined;
  if (clicked && reason !== HAS_SEQUEL) await showAgainIfOutdated(request, services, clicked, reason);
  const page = await explanationOf(request, services, refusal);
  await (page ? reply.privately(page) : reply.acknowledge());
  // A select stays on its choice until its message is sent again.
  if (clicked && reply.interaction.isStringSelectMenu()) services.matches.running.get(clicked.id)?.display.resend();
}

/** Undefined for the second of two taps, which needs no word. */
async function explanationOf(request: Request, services: Services, refusal: Refusal): Promise<Page | undefined> {
  const { t } = request;
  if (refusal.kind === 'held') {
    const holder = itemAt(refusal.holders, 0);
    const { name, rules } = gameOf(services.games, holder);
    return {
      content: t('refusal.held', { game: name(t), stage: rules.stage(holder.state), link: linkToMatch(holder) }),
    };
  }
  if (refusal.kind !== 'judged')
    return { content: t(refusal.kind === 'at-capacity' ? 'refusal.at-capacity' : 'refusal.not-stored') };
  const { reason, match } = refusal;
  const game = gameOf(services.games, match);
  if (reason === UNCONFIRMED) return confirmLeaving(t, leavingCostOf(t, game), match.id);
  if (reason === HAS_SEQUEL) return pointerToSequel(request, services, match);
  const common = optionNamed(COMMON_REASONS, reason);
  return { content: common ? t(`refusal.${common}`) : game.explain(t, reason) };
}

async function pointerToSequel(
  { player, t }: Request,
  { repository }: Services,
  { sequelId }: Match,
): Promise<Page | undefined> {
  const sequel = await repository.find(sequelId ?? '');
  const rules = sequel && repository.rulesOf(sequel);
  if (!sequel || !rules || rules.stage(sequel.state) === 'over') return { content: t('refusal.over') };
  if (rules.players(sequel.state)[0]?.id === player.id) return undefined;
  return { content: t('refusal.sequel', { stage: rules.stage(sequel.state), link: linkToMatch(sequel) }) };
}
