import type { Press } from '../../src/discord/command.js';
import type { Cause } from '../../src/discord/writer.js';
import type { CommonMove, Game } from '../../src/games/game.js';
import type { Draft } from '../../src/matches/matches.js';
import type { Control, Services } from '../command.js';
import { deny } from './deny.js';

/** Makes a move in the match that the control's first argument names, or tells the user why not. True if it was taken. */
export async function submit<State extends object, Move>(
  press: Press,
  services: Services,
  game: Game<State, Move>,
  move: Move | CommonMove,
  sequel?: (state: State) => Draft<Cause>,
): Promise<boolean> {
  const { reply, args } = press;
  const submission = { clickId: reply.interaction.id, cause: { click: reply }, sequel };
  const denial = await services.matches.submit(game, args[0] ?? '', move, submission);
  if (denial) await deny(press, services, denial);
  return !denial;
}

/** A control that does nothing but make a move. */
export function moveControl<State extends object, Move>(
  game: Game<State, Move>,
  moveOf: (press: Press) => NoInfer<Move> | CommonMove,
): Control {
  return async (press, services) => void (await submit(press, services, game, moveOf(press)));
}

/** The state of the match that the control names. If it is no longer stored, the user is told. */
export async function stateOf<State extends object, Move>(
  press: Press,
  services: Services,
  game: Game<State, Move>,
): Promise<State | undefined> {
  const match = await services.ledger.find(press.args[0] ?? '');
  if (match?.kind === game.kind) return match.state as State;
  await deny(press, services, { reason: 'not-stored' });
  return undefined;
}

/** For a control that makes no move but may be the only one enabled: it revives a game whose message fell behind. */
export function reviving(control: Control): Control {
  return async (press, services) => {
    const matchId = press.args[0] ?? '';
    if (!services.matches.isLive(matchId)) await services.matches.refresh(matchId, { click: press.reply });
    await control(press, services);
  };
}
