import type { ControlRequest } from '../../src/discord/command.js';
import type { CommonMove, Rules } from '../../src/games/rules.js';
import { parseAngle } from '../../src/views/smash/aiming.js';
import type { Handler, OfMatch } from '../command.js';
import { submit } from './moves.js';

/** For the modal that takes an exact angle. */
export function angleHandler<State extends object, Move, Args extends OfMatch & { value: string }>(
  rules: Rules<State, Move>,
  moveOf: (request: ControlRequest<Args>, angle: number) => NoInfer<Move> | CommonMove,
): Handler<Args> {
  return async (request, services) => {
    const angle = parseAngle(request.args.value);
    if (angle === undefined) await request.reply.privately({ content: request.t('angle.invalid') });
    else await submit(request, services, rules, moveOf(request, angle));
  };
}
