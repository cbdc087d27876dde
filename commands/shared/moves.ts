import type { ControlRequest } from '../../src/discord/command.js';
import type { PendingInteraction } from '../../src/discord/message-sync.js';
import { isPlayer } from '../../src/games/players.js';
import type { CommonMove, CommonReason, Rules } from '../../src/games/rules.js';
import { type Change, isOfKind, isRefusal, type Match } from '../../src/matches/match.js';
import type { Judge } from '../../src/matches/update.js';
import type { Handler, OfMatch, Services } from '../command.js';
import { refuse, UNCONFIRMED } from './refuse.js';
import { showAgainIfOutdated } from './show-again.js';

/**
 * Changes the control's match, and hands the click to its display to answer. Otherwise it tells the user why not.
 * A `harmless` reason gets no word: it is how the second of two taps ends.
 */
export async function changeMatch<State extends object, Move>(
  request: ControlRequest<OfMatch>,
  services: Services,
  rules: Rules<State, Move>,
  judge: Judge<State, PendingInteraction>,
  harmless?: CommonReason,
): Promise<Change<State> | undefined> {
  const { reply, args } = request;
  const result = await services.matches.update(rules, args.match, judge, {
    clickId: reply.interaction.id,
    interaction: { kind: 'click', reply },
  });
  if (!isRefusal(result)) return result;
  if (result.kind === 'judged' && result.reason === harmless) {
    await showAgainIfOutdated(request, services, result.match, harmless);
    await reply.acknowledge();
  } else await refuse(request, services, result);
  return undefined;
}

export function submit<State extends object, Move>(
  request: ControlRequest<OfMatch>,
  services: Services,
  rules: Rules<State, Move>,
  move: Move | CommonMove,
  harmless?: CommonReason,
): Promise<Change<State> | undefined> {
  return changeMatch(request, services, rules, ({ state }) => services.matches.play(rules, state, move), harmless);
}

/** For a control that does nothing but make a move. */
export function moveHandler<State extends object, Move, Args extends OfMatch>(
  rules: Rules<State, Move>,
  moveOf: (request: ControlRequest<Args>) => NoInfer<Move> | CommonMove,
  harmless?: CommonReason,
): Handler<Args> {
  return async (request, services) => void (await submit(request, services, rules, moveOf(request), harmless));
}

/** Asks for a confirmation first, if leaving would cost a loss. */
export function leaveHandler(rules: Rules): Handler<OfMatch> {
  return async (request, services) => {
    const by = request.player;
    await changeMatch(request, services, rules, ({ state }) =>
      rules.leaving(state, by) === 'forfeit' ? UNCONFIRMED : services.matches.play(rules, state, { type: 'leave', by }),
    );
  };
}

/** Takes the buttons off an ending. */
export function exitHandler(rules: Rules): Handler<OfMatch> {
  return async (request, services) => {
    const judge: Judge<object, PendingInteraction> = ({ state, isExited }) => {
      if (!isPlayer(rules.players(state), request.player)) return 'not-a-player';
      if (rules.stage(state) !== 'over') return 'stale';
      return isExited ? 'over' : { isExited: true };
    };
    await changeMatch(request, services, rules, judge, 'over');
  };
}

/** For a control that makes no move. If its match is no longer stored, the user is told. */
export async function matchOf<State extends object, Move>(
  request: ControlRequest<OfMatch>,
  services: Services,
  rules: Rules<State, Move>,
): Promise<Match<State> | undefined> {
  const match = await services.repository.find(request.args.match);
  if (isOfKind(match, rules)) return match;
  await refuse(request, services, { kind: 'not-stored' });
  return undefined;
}
