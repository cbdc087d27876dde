import type { Bout } from '../../src/games/combat/fight.js';
import type { Rules } from '../../src/games/rules.js';
import { logPage } from '../../src/views/combat/log.js';
import type { ControlId } from '../../src/views/controls.js';
import type { Handler, OfMatch } from '../command.js';
import { matchOf } from './moves.js';
import { showAgainIfOutdated } from './show-again.js';

type LogArgs = OfMatch & { page?: number | undefined };

/** `Log` opens a private page. The same control, with a page number, turns it. */
export function logHandler<State extends object, Move>(
  rules: Rules<State, Move>,
  control: (args: LogArgs) => ControlId,
  boutsOf: (state: State) => readonly Bout[],
): Handler<LogArgs> {
  return async (request, services) => {
    const { reply, args, t } = request;
    const match = await matchOf(request, services, rules);
    if (!match) return;
    const page = logPage(t, boutsOf(match.state), args.page ?? 0, (to) => control({ match: match.id, page: to }));
    if (args.page !== undefined) return void (await reply.update(page));
    await showAgainIfOutdated(request, services, match);
    await reply.privately(page);
  };
}
