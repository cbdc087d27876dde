import type { Bout } from '../../src/games/duel/fight.js';
import type { Game } from '../../src/games/game.js';
import { logPage } from '../../src/views/duel/log.js';
import type { Control } from '../command.js';
import { showAgainIfOutdated } from './deny.js';
import { matchOf } from './moves.js';

/** `Log` opens a private page. The same control, with a page number, turns it. */
export function logControl<State extends object, Move>(
  game: Game<State, Move>,
  boutsOf: (state: State) => readonly Bout[],
): Control {
  return async (press, services) => {
    const [matchId = '', wanted] = press.args;
    const match = await matchOf(press, services, game);
    if (!match) return;
    if (wanted === undefined) await showAgainIfOutdated(press, services, match);
    const page = logPage(boutsOf(match.state), Number(wanted ?? 0), [game.kind, 'log', matchId]);
    await (wanted === undefined ? press.reply.privately(page) : press.reply.update(page));
  };
}
