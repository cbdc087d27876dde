import type { Press } from '../../src/discord/command.js';
import type { Cause } from '../../src/discord/message-sync.js';
import { type CommonMove, type Game, isPlayer, type Refusal } from '../../src/games/game.js';
import { type Change, isDenial, type Match } from '../../src/matches/match.js';
import type { Amendment } from '../../src/matches/matches.js';
import type { Control, Services } from '../command.js';
import { deny, showAgainIfOutdated } from './deny.js';

/**
 * Changes the match that the control's first argument names, or tells the user why not.
 * A refusal that is `harmless` gets no word: it is how the second of two taps ends.
 */
export async function amend<State extends object>(
  press: Press,
  services: Services,
  judge: (match: Match<State>) => Amendment<State, Cause> | Refusal,
  harmless?: Refusal,
): Promise<Change<State> | undefined> {
  const { reply, args } = press;
  const submission = { clickId: reply.interaction.id, cause: { kind: 'click', reply } } as const;
  const result = await services.matches.amend(args[0] ?? '', judge, submission);
  if (!isDenial(result)) return result;
  if (result.reason === harmless) {
    await showAgainIfOutdated(press, services, result.match, harmless);
    await reply.acknowledge();
  } else await deny(press, services, result);
  return undefined;
}

export function submit<State extends object, Move>(
  press: Press,
  services: Services,
  game: Game<State, Move>,
  move: Move | CommonMove,
  harmless?: Refusal,
): Promise<Change<State> | undefined> {
  return amend<State>(press, services, ({ state }) => services.matches.play(game, state, move), harmless);
}

/** A control that does nothing but make a move. */
export function moveControl<State extends object, Move>(
  game: Game<State, Move>,
  moveOf: (press: Press) => NoInfer<Move> | CommonMove,
  harmless?: Refusal,
): Control {
  return async (press, services) => void (await submit(press, services, game, moveOf(press), harmless));
}

/** Asks for a confirmation first, if leaving would cost a loss. */
export function leaveControl(game: Game): Control {
  return async (press, services) => {
    const by = press.player;
    await amend(press, services, ({ state }) =>
      game.leaving(state, by) === 'forfeit' ? 'unconfirmed' : services.matches.play(game, state, { type: 'leave', by }),
    );
  };
}

/** Takes the buttons off an ending. */
export function exitControl(game: Game): Control {
  return async (press, services) => {
    const judge = ({ state, isExited }: Match): Amendment<object, Cause> | Refusal => {
      if (!isPlayer(game.players(state), press.player)) return 'not-a-player';
      if (game.stage(state) !== 'over') return 'stale';
      return isExited ? 'over' : { isExited: true };
    };
    await amend(press, services, judge, 'over');
  };
}

/** For a control that makes no move. If the match that it names is no longer stored, the user is told. */
export async function matchOf<State extends object, Move>(
  press: Press,
  services: Services,
  game: Game<State, Move>,
): Promise<Match<State> | undefined> {
  const match = await services.ledger.find(press.args[0] ?? '');
  if (match?.kind === game.kind) return match as Match<State>;
  await deny(press, services, { reason: 'not-stored' });
  return undefined;
}
